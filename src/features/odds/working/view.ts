import { grouped } from "../../../basics/words.js";
import { type Block, passage, type Table, tableOf } from "../../../formats/write/output.js";
import { chanceText, countText, meanText, shareText } from "../figures.js";
import type { ExampleGame, OddsResult, OddsRow, QuestionAnswer, WorkedCount, Working } from "../odds-result.js";

type Answer = QuestionAnswer<OddsRow>;

/** A longer formula would only repeat the table above it. */
const LONGEST_FORMULA = 240;

const METHODS: Record<WorkedCount["method"], string> = {
  cases: "case by case",
  complement: "as all deals less the others",
  "inclusion-exclusion": "by inclusion and exclusion",
};

/** For one question. Of a span, the first value is worked out in full, and the others get a line each. */
export function workingBlocks(result: OddsResult, answers: readonly Answer[]): Block[] {
  const worked = answers.filter(({ working }) => working);
  if (worked.length === 0) return [];
  const label = ({ draw, copies }: Answer): string =>
    [
      ...(answers.some((other) => other.draw !== draw) ? [`a draw of ${draw}`] : []),
      ...(copies === null ? [] : [`${copies} ${result.spanned}`]),
    ].join(" and ");
  const first = worked.find(({ working }) => working!.numerator) ?? worked[0];
  const others = worked.flatMap((answer) => {
    const line =
      answer === first ? undefined : (chanceLine(answer, Infinity) ?? meanLine(answer) ?? answer.working!.why_not);
    return line ? `With ${label(answer)}: ${line}` : [];
  });
  const isCut = worked.length < answers.length;
  return [
    passage("title", answers.length > 1 ? `Working, with ${label(first)}` : "Working"),
    ...fullWorking(first, first.working!, result.given.length > 0),
    ...others.map((line) => passage("text", line)),
    ...(isCut ? [passage("text", `Only the first ${worked.length} of the span are worked out.`)] : []),
  ];
}

function fullWorking(answer: Answer, working: Working, hasGiven: boolean): Block[] {
  const { setting, numerator, denominator, mean, why_not: whyNot } = working;
  const text = (...lines: (string | false | undefined)[]): Block[] =>
    lines.flatMap((line) => (line ? passage("text", line) : []));
  const ofMean = text(
    mean?.method === "cards" && "Each card drawn adds the mean of one card of the deck.",
    meanLine(answer),
  );
  if (!numerator || !denominator) return [...text(whyNot!), ...ofMean];
  const isCondition = answer.type === "condition";
  const hasBinomials = (numerator.formula + denominator.formula).includes("C(");
  const wanted = isCondition ? `The deals in which ${hasGiven ? "both hold" : "it holds"}` : "The deals of each value";
  const divisor = hasGiven ? "" : `${denominator.formula} = `;
  return [
    ...text(`${setting}${hasBinomials ? " C(n,k) is the number of ways to choose k of n." : ""}`),
    ...(hasGiven ? countBlocks("The deals that meet the given condition", denominator) : []),
    ...countBlocks(wanted, numerator),
    ...text(
      chanceLine(answer, LONGEST_FORMULA) ??
        `The chance of a value is its deals over ${divisor}${countText(denominator.count)}.`,
    ),
    ...ofMean,
  ];
}

function countBlocks(subject: string, { method, cases, count }: WorkedCount): Block[] {
  if (cases.length === 0) return [passage("text", `${subject}: there are none.`)];
  const total = { value: undefined, words: "Total", formula: "", count, subtracted: false };
  const table = tableOf(cases.length > 1 ? [...cases, total] : cases, [
    cases[0].value !== undefined && {
      heading: "Value",
      align: typeof cases[0].value === "number" ? "right" : "left",
      cell: ({ value = "" }) => (typeof value === "number" ? grouped(value) : value),
    },
    { heading: "Case", align: "left", wraps: true, cell: ({ words }) => words },
    { heading: "Ways", align: "left", wraps: true, cell: ({ formula }) => formula },
    { heading: "Deals", cell: (row) => (row.subtracted ? "−" : "") + countText(row.count) },
  ]);
  return [passage("text", `${subject}${cases.length > 1 ? `, ${METHODS[method]}` : ""}:`), table];
}

function chanceLine({ working, rows: [row] }: Answer, longest: number): string | undefined {
  const { formula, numerator, denominator } = working!;
  if (formula === null) return undefined;
  const [count, total] = [numerator!.count, denominator!.count];
  const figures = `${countText(count)} / ${countText(total)}`;
  const chance = "seed" in row ? shareText(row.exact, count === total) : chanceText(row);
  return ["Chance", ...new Set([...(formula.length <= longest ? [formula] : []), figures]), chance].join(" = ");
}

function meanLine({ working, mean, mean_fraction: fraction }: Answer): string | undefined {
  if (!working!.mean) return undefined;
  // A sample's own mean is not the formula's.
  const values = fraction ? [fraction, meanText(mean)] : [];
  return ["Mean", working!.mean.formula, ...new Set(values)].join(" = ");
}

export function exampleBlocks({ seed, moves, moves_left_out: more, ending }: ExampleGame): Block[] {
  const table: Table = tableOf(moves, [
    { heading: "Step", align: "left", wraps: true, cell: ({ step }) => step },
    { heading: "What happens", align: "left", wraps: true, cell: ({ event }) => event },
  ]);
  return [
    passage("title", `One game, from seed ${seed}`),
    ...(moves.length > 0 ? [table] : []),
    ...(more > 0 ? [passage("text", `It goes on for ${grouped(more)} more.`)] : []),
    ...ending.map((line) => passage("text", line)),
  ];
}
