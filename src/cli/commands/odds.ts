import { Option } from "commander";
import { InputError } from "../../basics/errors.js";
import type { OddsSettings } from "../../features/odds/odds.js";
import { Destination } from "../destination.js";
import { note, noteMissedPrecision } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { announceWait } from "../standard-input.js";
import { collect, parseCount } from "../values.js";

type Flags = OddsSettings & options.OutputFlags;

/** `--steps` and `--until` add lines in the order in which they are typed. */
const typedSteps: string[] = [];
const addingSteps = (stepOf: (text: string) => string) => (text: string) => {
  typedSteps.push(stepOf(text));
  return text;
};

export const ODDS: options.CommandSpec = {
  name: "odds",
  description: "answer any question about the cards drawn",
  argument: ["[questions...]", "each in quotes; see below"],
  options: [
    new Option(
      "--draw <n>",
      "cards drawn: 7, 7..12, all, or repeated for piles, hand=7 (default: the game's hand)",
    ).argParser(collect),
    new Option("--given <condition>", "count only the deals in which it holds").argParser(collect),
    new Option("--replace", "put each card back before the next is drawn"),
    new Option("--let <definition>", 'name a question: "points = 4*A + 3*K"').argParser(collect),
    new Option("--tag <definition>", 'name some cards: "Land = Forest, Island"').argParser(collect),
    new Option("--exact", "never simulate: count while memory lasts"),
    new Option("--explain", "show the working; with steps, all of them and one game"),
    ...[
      new Option("--steps <text|file>", "play these before the questions are asked").argParser(addingSteps(String)),
      new Option("--until <condition>", "short for the step: draw until CONDITION").argParser(
        addingSteps((text) => `draw until ${text}`),
      ),
      new Option("--mulligan <rule>", "london, commander, paris, pokemon or hearthstone").argParser((rule) =>
        rule.toLowerCase().replace("é", "e"),
      ),
      new Option("--keep <condition>", "the hands to keep; in hearthstone, the cards"),
      new Option("--bottom <cards>", "those that go to the bottom first"),
      new Option("--aim <question>", 'what the player makes highest, where steps say "best"'),
      new Option("--strategy", "print the decisions of best play in place of the answer").conflicts([
        "hands",
        "precision",
        "rng",
        "seed",
      ]),
    ].map((option) => option.helpGroup("Steps:")),
    ...[
      new Option("--deck <list|file>", "a deck list in place of a game; repeated, the lists are joined").argParser(
        collect,
      ),
      new Option("--deck-size <n>", "fill the list up with cards named Other").argParser(parseCount),
      options.encodingOption(),
    ].map((option) => option.helpGroup("Deck list:")),
    ...options.situationOptions(),
    ...[
      options.handsOption("simulate this many deals, rather than count"),
      options.seedOption(),
      options.confidenceOption(),
      options.precisionOption(),
      options.rngOption(),
      new Option("--no-exact", "simulate without trying for exact values"),
      options.threadsOption(),
    ].map((option) => option.helpGroup("Simulation:")),
    ...options.outputOptions(),
  ],
  guide: `Questions:
  A, hearts, Land      how many of the drawn cards have that name
  count(CARDS)         the same for any choice: 7, J..A, h and not A, cost <= 2
  sum(P), min, max     of a property: rank, or a column of the deck list
  distinct(P), most    how many values there are; how many cards share one
  run(P), shape(P)     the longest straight; the groups' sizes, as 4-3-3-3
  score, rule          the game's verdict: rule >= Flush
  first(CARDS), last   the position of such a card, in the order drawn
  streak(P)            the most cards in a row that share a value
  position, previous(P)  properties: count(rank > previous(rank))
  + - * %  = != < <= > >=  not and or
  A function may take cards too: sum(rank, hearts), count(A in hand).

Steps, on lines of their own or apart by ";":
  draw [N] [CARDS] [from PILE] [to PILE] [until CONDITION]
  move [N] [CARDS] [from PILE] to PILE
  set NAME = QUESTION      keeps a number; let NAME = ... names a question
  if CONDITION:  else:  while CONDITION:  repeat N:  break  stop
  With --aim, the player decides:  if best:  while best:  move best 0..5 to PILE`,
  examples: [
    'odds -g poker "aces >= 2" --given "aces >= 1"',
    'odds --deck "20..28 Land" --deck-size 60 --draw 7 "2 <= Land <= 4"',
    `odds --deck my.txt --draw 7..12 "Lands >= 3 and 'Lightning Bolt'"`,
    'odds -g poker --draw 13 "4*A + 3*K + 2*Q + J"',
    "odds -g poker --until A hand",
    'odds --deck my.txt --mulligan london --keep "2 <= Lands <= 5" Lands',
    'odds -g poker --steps "while deck and best: draw" --aim red-black',
    'odds "rule >= Flush" --given "red >= 4"',
  ],
  run,
};

/** The library's `until` comes last. Any other is a step among the rest. */
function stepsAndUntil({ until }: Flags): Pick<Flags, "steps" | "until"> {
  const isLast = typedSteps.at(-1) === `draw until ${until}`;
  const steps = isLast ? typedSteps.slice(0, -1) : typedSteps;
  return { steps: steps.length > 0 ? steps : undefined, until: isLast ? until : undefined };
}

async function run(questions: string[], flags: Flags): Promise<void> {
  const { odds } = await import("../../features/odds/odds.js");
  const { incompleteOddsNotice, OUT_OF_REACH, oddsOutput } = await import("../../features/odds/view.js");
  const destination = new Destination(flags);
  for (const deck of [flags.deck ?? []].flat()) announceWait(deck, "a deck list");
  for (const source of typedSteps) announceWait(source, "steps");
  if (flags.exact && (flags.hands ?? flags.precision ?? flags.rng) !== undefined)
    throw new InputError("--exact does not go with a number of deals, a precision or a generator");
  const settings: OddsSettings = {
    ...flags,
    ...stepsAndUntil(flags),
    // A seed alone asks for a sample, and here there is none.
    ...(flags.exact && { seed: undefined, confidence: undefined }),
  };
  const result = await withProgress(flags, typedSteps.length > 0 || flags.mulligan ? "game" : "deal", (work) =>
    odds(questions, { ...settings, ...work }),
  );
  const { strategyOutput } = result.strategy ? await import("../../features/odds/strategy-view.js") : {};
  const explains = flags.explain === true;
  await destination.send(
    strategyOutput?.(result, explains, destination.format !== "table") ?? oddsOutput(result, explains),
  );
  // CSV has no place for these, and a line of the list must not go missing in silence.
  if (destination.format === "csv") for (const remark of result.notes) note(flags, remark);
  if (result.method === "exact") return;
  if (result.out_of_reach && !destination.isForPeople) note(flags, OUT_OF_REACH);
  if (result.complete)
    noteMissedPrecision(
      flags,
      result.answers.flatMap(({ rows }) => rows),
    );
  else destination.echo(incompleteOddsNotice(result));
}
