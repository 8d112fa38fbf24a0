import { folded } from "../../../basics/words.js";

export type Chance = "probability" | "percent" | "oneIn" | "odds";
export type Quantity = Chance | "count" | "distinct" | "total" | "min" | "max" | "mean";
/** The hands that a figure covers: its row's, with all better or all worse ones, or with those in the rows above. */
export type Scope = "own" | "better" | "worse" | "above";

export interface Meaning {
  quantity: Quantity;
  scope: Scope;
}

export interface Heading {
  /** "other" is known not to be a figure that can be checked. */
  role: "name" | "score" | "figure" | "other" | "unknown";
  /** What a bare number may be, the likeliest first. */
  quantities: Quantity[];
  scopes: Scope[];
  /** It may head counts or chances as well as something else, so the cells decide. */
  isVague?: boolean;
}

export const CHANCES: Quantity[] = ["probability", "percent", "oneIn", "odds"];
const ANY: Quantity[] = ["count", ...CHANCES, "distinct"];

/** The first that matches counts. */
const MEANINGS: [RegExp, Heading["role"] | Quantity[]][] = [
  [
    /^(?:#|no|nr|id|index|run|seed|z|exact|ci low|ci high|estimate|순위|번호|排名)$|interval|\bper (?:million|thousand|\d)/,
    "other",
  ],
  [
    /\b(?:pay\w*|prize|return|example|notes?|comments?|description|formula|expression|wins?)\b|예시|설명|비고|배당|賠率/,
    "other",
  ],
  [/^(?:min|minimum|lowest) score$/, ["min"]],
  [/^(?:max|maximum|highest) score$/, ["max"]],
  [/^(?:mean|average) score$/, ["mean"]],
  [/^(?:scores?|points|점수|分數|分数|得分)$/, "score"],
  [/^(?:(?:poker )?hand|rule|category|name|label|type|rank(?:ing)?)(?: (?:name|type|rank|number|no|#))?$/, "name"],
  [/^(?:족보|규칙|패|牌型|規則|规则)$/, "name"],
  [/distinct|unique/, ["distinct"]],
  [/%|percent|\bpct\b|백분율|퍼센트|百分/, ["percent"]],
  [/\b(?:1|one) ?(?:in|out of)|1\/|분의/, ["oneIn"]],
  [/against|: ?1\b|to 1\b/, ["odds"]],
  [/odds/, ["odds", "oneIn", "probability", "percent"]],
  [/prob|^p$|^p\(|fraction|proportion|확률|概率|機率|几率/, ["probability"]],
  [/chance|likelihood|relative|share|비율|比例/, ["probability", "percent", "oneIn"]],
  [/freq|빈도|頻率|频率/, ["count", "probability", "percent"]],
  [/^total$/, ["total", "count"]],
  [
    /count|comb|occur|ways|hands|observed|tally|^n$|^number$|경우|조합|횟수|개수|가짓수|組合|组合|次[數数]|[數数]量/,
    ["count"],
  ],
];

const VAGUE = /^(?:#|no|nr|exact)$|\bwins?\b/;

export function headingOf(text: string): Heading {
  const words = folded(text.slice(0, 200).replace(/(?<=[a-z])(?=[A-Z])/g, " "))
    .replace(/[\s_.-]+/g, " ")
    .trim();
  const scopes = scopesOf(words);
  const meaning = MEANINGS.find(([pattern]) => pattern.test(words))?.[1];
  if (Array.isArray(meaning)) return { role: "figure", quantities: meaning, scopes: scopes ?? ["own"] };
  if (scopes && !meaning) return { role: "figure", quantities: ["probability", "percent", "count", "oneIn"], scopes };
  if (VAGUE.test(words)) return { role: meaning ?? "unknown", quantities: ANY, scopes: ["own"], isVague: true };
  return { role: meaning ?? "unknown", quantities: ANY, scopes: ["own", "better", "worse"] };
}

function scopesOf(words: string): Scope[] | undefined {
  if (/at least|or (?:better|higher|more)|이상|以上/.test(words)) return ["better"];
  if (/at most|or (?:worse|lower|less)|이하|以下/.test(words)) return ["worse"];
  return /\bcum|running|cdf|누적|累[積积計计]/.test(words) ? ["better", "worse", "above"] : undefined;
}

const QUANTITY_WORDS: Record<Quantity, string> = {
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
};
const SCOPE_WORDS: Record<Scope, string> = {
  own: "",
  better: " of that hand or a better one",
  worse: " of that hand or a worse one",
  above: ", added up down the table",
};

export function describe({ quantity, scope }: Meaning): string {
  return QUANTITY_WORDS[quantity] + SCOPE_WORDS[scope];
}
