// What the heading of a column says about its figures.

import { memoized, plainWords } from "./keys.js";

export type Chance = "probability" | "percent" | "oneIn" | "odds";
export type Statistic = Chance | "count" | "distinct" | "total" | "min" | "max" | "mean" | "pay" | "return";
/** The hands that a figure covers: its row's, with all better or all worse ones, or with those in the rows above. */
export type RowScope = "row" | "better" | "worse" | "above";

/** What the figures of a column stand for. */
export interface ColumnMeaning {
  quantity: Statistic;
  scope: RowScope;
}

export const CHANCES: Statistic[] = ["probability", "percent", "oneIn", "odds"];

/** In the units of a score, so they may be negative. */
export const SCORED: Statistic[] = ["min", "max", "mean", "pay", "return"];

const QUANTITY_WORDS: Record<Statistic, string> = {
  count: "counts",
  probability: "probabilities",
  percent: "percentages",
  oneIn: '"1 in N"',
  odds: "odds against",
  distinct: "distinct scores",
  total: "the number of all hands",
  min: "lowest scores",
  max: "highest scores",
  mean: "mean scores",
  pay: "pays",
  return: "returns",
};
const SCOPE_WORDS: Record<RowScope, string> = {
  row: "",
  better: " of that hand or a better one",
  worse: " of that hand or a worse one",
  above: ", added up down the table",
};

export function describe({ quantity, scope }: ColumnMeaning): string {
  return QUANTITY_WORDS[quantity] + SCOPE_WORDS[scope];
}

// English, German, French, Spanish, Korean and Chinese. The patterns are for headings in lower case and without accents,
// with a space for each dot, hyphen and underscore.

/** The heading of the rows' names. */
const NAME_HEADING =
  /^(?:(?:(?:name|type|kind) of )?(?:(?:poker|final|best) ?)?(?:hand|rule|category|name|label|type|rank(?:ing)?|outcome|event)(?: (?:name|type|rank|ranking|number|no|#|category|value|class))?|blatt|kombination|bezeichnung|regel|main|combinaison|figure|regle|mano|jugada|combinacion|regla|족보|규칙|패|핸드|이름|종류|牌型|規則|规则)$/;

const SCORE_HEADING =
  /^(?:(?:hand |total )?(?:scores?|points)|pts|point (?:value|total)|punkte|puntos|puntuacion|점수|分數|分数|得分)$/;

/** The first that matches counts. Each gives what a bare number may be, the likeliest first. */
const QUANTITIES: [RegExp, Statistic[]][] = [
  [/^(?:min|minimum|lowest) score$/, ["min"]],
  [/^(?:max|maximum|highest) score$/, ["max"]],
  [/^(?:mean|average) score$/, ["mean"]],
  [/distinct|distint|equivalence/, ["distinct"]],
  // Writers of hand evaluators tell "unique" hands, which differ in their suits, from "distinct" ones.
  [/unique|verschieden/, ["distinct", "count"]],
  [/%|percent|\bpct\b|prozent|pourcent|porcent|백분율|퍼센트|百分/, ["percent"]],
  [/\b(?:1|one) ?(?:in|out of|von|sur|de|en|entre)\b|1\/|분의/, ["oneIn"]],
  [/against|: ?1\b|(?:to|zu) 1\b|\bcontr[ea]\b|\bgegen\b/, ["odds"]],
  [/odds|^(?:quote|cotes?|cuotas?|momios?)$|오즈/, ["odds", "oneIn", "probability", "percent"]],
  [/prob|^p$|^pr?\(|fraction|proportion|wahrsch|확률|概率|機率|几率/, ["probability"]],
  [/chance|likelihood|relativ|share|anteil|proporcion|비율|比例/, ["probability", "percent", "oneIn"]],
  [/fre[qc]u|freq|haufigkeit|haeufigkeit|빈도|頻率|频率/, ["count", "probability", "percent"]],
  [/^(?:total(?: possible)?(?: hands| combinations| outcomes)?|out of|sample space)$/, ["total", "count"]],
  [
    /count|[ck]omb|occur|ways|hands|tally|^(?:n|number|nombre|numero)$|possibilit|posibilidad|anzahl|moglichkeiten|\b(?:nombre|nb|numero) de\b|effectif|\bmains\b|\bmanos\b|cantidad|casos|veces|경우|조합|횟수|개수|가짓수|組合|组合|次[數数]|[數数]量/,
    ["count"],
  ],
];

const SCOPES: [RegExp, RowScope[]][] = [
  [
    /at least|or (?:better|higher|more)|mindestens|oder besser|au moins|ou mieux|al menos|o mejor|이상|以上/,
    ["better"],
  ],
  [/at most|or (?:worse|lower|less)|hochstens|au plus|como maximo|이하|以下/, ["worse"]],
  [/\b(?:[ck]um|ac?cum)|running|cdf|누적|累[積积計计]/, ["better", "worse", "above"]],
];

/** About something else, unless the heading names a count or a chance too: then the cells decide. */
const OTHER_HEADING =
  /^(?:id|index|run|seed|z|ci low|ci high|순위|번호|排名)$|interval|\bper (?:million|thousand|\d)|\b(?:pay\w*|prize|return|rtp|ev|edge|contribution|variance|deviation|diff\w*|delta|error|formula|expression|auszahlung|gewinn|formel|abweichung|gains?|paiement|formule|ecart|pagos?|premio|retorno)\b|expected value|배당|상금|환수|기[댓대]값|오차|공식|수식|賠率/;
/** In a game with a pay table: what a hand pays, and its part of the return. */
const PAY_HEADING =
  /^(?:pays?|pay ?(?:offs?|outs?)|prize|auszahlung|gewinn|gains?|paiement|pagos?|premio|배당|상금|賠率)(?: ?\(?(?:(?:for|per|at|to) )?(?:\d+|one|five|max)?(?: ?(?:coins?|credits?))?\)?)?$/;
const RETURN_HEADING =
  /^(?:% )?(?:(?:expected )?returns?|rtp|ev|expected value|(?:return )?contribution(?: to return)?|payback|retorno|기[댓대]값)(?: ?\(?%\)?| per coin)?$/;
/** Words that only add to a heading with a count or a chance in it. */
const COMMENT_HEADING =
  /\b(?:examples?|notes?|comments?|description|definition|beispiel|beschreibung|exemple|ejemplo|descripcion)\b|예시|설명|비고/;
/** May head counts or chances as well as something else. */
const VAGUE_HEADING =
  /^(?:#|no|nr|exact)$|\b(?:win(?:s|ning)?|needed|suits?|ranks|kickers?|flop|turn|improv\w+|actual|estimated?|expected|erwartet\w*|attendue?s?|esperad\w+)\b|기대/;

const SAMPLE_HEADING =
  /simul|monte ?carlo|empiri|experiment|\b(?:sim|sampled?|seen|measured|trials?)\b|observ|beobacht|gemessen|stichprobe|echantillon|muestra|시뮬|모의|실험|실측|관측|관찰|模[擬拟]|觀[察測]|观[察测]/;
/** A game of seven cards, by its name. */
const HOLDEM = /hold ?['’]?em|홀덤|德州/;
const THEORY = /theor|teori|\b(?:exact[aeo]?|exakt|true|predicted|calculated)\b|이론|理[論论]/;
const EXPECTED = /expect|erwart|attendu|esperad|기대/;

/** After a number, a word for what it counts. */
export const COUNTED =
  "hands?|ways?|times|combinations?|combos?|occurrences?|instances?|deals?|trials?|games?|rounds?|samples?|draws?|iterations?|simulations?|" +
  "h(?:ä|a|ae)nden?|mal|kombinationen|m[öo]glichkeiten|spielen?|mains?|fois|combinaisons?|tirages?|donnes?|manos?|veces|combinaciones|partidas?|" +
  "가지|개|회|번|판|種|种|次";

export interface ColumnHeading {
  /** "figure" is a count or a chance; "other" is known to be neither; with "vague" and "unknown" the cells decide. */
  role: "name" | "score" | "figure" | "other" | "vague" | "unknown";
  /** What a bare number may be, the likeliest first. */
  quantities: Statistic[];
  scopes: RowScope[];
  /** Where it says that its figures come from. "expected" may be a chance, or a count in a sample. */
  source?: "sample" | "theory" | "expected";
  /** The size of hand that it names, as "Probability (7 cards)" does. */
  cards?: number;
  /** What it is in a game with a pay table, whatever its role in others. */
  money?: "pay" | "return";
}

const ANY: Statistic[] = ["count", ...CHANCES, "distinct"];
const SIZES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const CARDS = new RegExp(String.raw`\b(\d|${SIZES.join("|")}) ?(?:card|karten|carte|carta|장)`);
const SOURCES = [
  ["expected", EXPECTED],
  ["theory", THEORY],
  ["sample", SAMPLE_HEADING],
] as const;

export const headingOf = memoized((text: string): ColumnHeading => {
  const plain = plainWords(text.slice(0, 200).replace(/(?<=[a-z])(?=[A-Z])/g, " "))
    .replace(/\[\w{1,3}\]|[*†:]+$/g, "")
    .replace(/[\s_.-]+/g, " ")
    .trim();
  const scopes = SCOPES.find(([pattern]) => pattern.test(plain))?.[1];
  const named = QUANTITIES.find(([pattern]) => pattern.test(plain))?.[1];
  const quantities = named ?? (scopes && ["probability", "percent", "count", "oneIn"]);
  const source = SOURCES.find(([, pattern]) => pattern.test(plain))?.[0];
  const role = roleOf(plain, quantities, source);
  const size = CARDS.exec(plain)?.[1];
  return {
    role,
    quantities: (role === "figure" && quantities) || [...new Set([...(quantities ?? []), ...ANY])],
    scopes: scopes ?? (role === "unknown" ? ["row", "better", "worse"] : ["row"]),
    source,
    money: PAY_HEADING.test(plain) ? "pay" : RETURN_HEADING.test(plain) ? "return" : undefined,
    cards: size === undefined ? (HOLDEM.test(plain) ? 7 : undefined) : Number(size) || SIZES.indexOf(size) + 1,
  };
});

function roleOf(
  plain: string,
  quantities: Statistic[] | undefined,
  source: ColumnHeading["source"],
): ColumnHeading["role"] {
  if (SCORE_HEADING.test(plain)) return "score";
  if (NAME_HEADING.test(plain)) return "name";
  if (OTHER_HEADING.test(plain)) return quantities ? "vague" : "other";
  // "Expected probability" leaves no doubt, but "Expected count" does.
  const isProbability = quantities?.[0] === "probability" && source === "expected";
  if (VAGUE_HEADING.test(plain) && !isProbability) return "vague";
  if (quantities) return "figure";
  return COMMENT_HEADING.test(plain) ? "other" : source ? "vague" : "unknown";
}

export function isKnownHeading(text: string): boolean {
  return text !== "" && headingOf(text).role !== "unknown";
}
