// These stay out of the built-in games, whose definitions are in stored shards and may not change.

import { plainWords } from "./keys.js";

/** More names for a rule that a game calls by the first. English, German, French, Spanish and Korean, a line each. */
export const USUAL_NAMES: Record<string, string[]> = {
  "Five of a kind": [
    "Fünfling, Fünf Gleiche",
    "Cinq identiques",
    "Repóquer, Repóker, Quintilla",
    "파이브 오브 어 카인드",
  ],
  "Royal flush": [
    "Straight royal flush, Ace-high straight flush, Natural royal flush, RF, RSF",
    "Königlicher Flush",
    "Quinte flush royale, Quinte royale, Flush royale, Suite royale",
    "Escalera real, Escalera real de color, Escalera de color real, Flor imperial",
    "로티플, 로스플, 로열, 로얄, 로열 플러쉬, 로얄 플러쉬",
  ],
  "Straight flush": [
    "SF, Str flush, St flush, Non-royal straight flush",
    "Farbstraße",
    "Quinte flush, Suite couleur, Suite à la couleur",
    "Escalera de color, Escalera color, Flor corrida",
    "스티플, 스트플",
  ],
  "Four of a kind": [
    "Quadruple, Quadruplet, 4K, 4oak",
    "Vierling, Vier Gleiche",
    "Carré",
    "Póquer, Póker, Cuatro iguales",
    "포 오브 어 카인드, 4카드, 쿼드",
  ],
  "Full house": ["FH", "Volles Haus", "Full, Main pleine", "Ful, Casa llena", "타이틀"],
  Flush: ["Farbe", "Couleur"],
  Straight: ["Straße", "Quinte, Suite", "Escalera, Corrida", "스트레잇"],
  "Three of a kind": [
    "Triplet, Prial, 3K, 3oak",
    "Drilling, Drei Gleiche",
    "Brelan",
    "Tercia, Pierna, Tres iguales",
    "쓰리 오브 어 카인드, 스리 오브 어 카인드, 스리 카드, 3카드, 트립스",
  ],
  "Two pair": [
    "Double pair, 2P",
    "Zwei Paare, Zwei Paar, 2 Paare, Doppelpaar, Zwei Pärchen",
    "Double paire, Deux paires, 2 paires, Doubles paires",
    "Doble pareja, Dobles parejas, Dos parejas, Doble par, Dos pares, 2 pares",
    "2페어",
  ],
  "One pair": ["1P", "Paar, 1 Paar, Pärchen, Zwilling", "Paire, 1 paire", "Pareja, Par, 1 par", "페어, 1페어"],
  "High card": [
    "Highest card, Hi card, HC",
    "Höchste Karte, Hohe Karte, Kein Paar",
    "Carte haute, Haute carte, Plus haute carte, Carte la plus haute, Carte isolée, Hauteur",
    "Carta alta, Carta más alta, Carta mayor, Sin pareja",
    "탑 카드, 하이",
  ],
};

/** The best straight flush, in a game that has no rule for it. */
export const TOP_NAMES = ["Mini royal, Mini royal flush, Royal, Royal flush, AKQ suited, Suited AKQ", "미니 로열"];

/** The hands that match no rule, or only the last. */
export const NOTHING_NAMES = [
  "Nothing, Nothing in hand, None, None of the above, No hand, Bust",
  "Nichts",
  "Rien",
  "Nada",
  "꽝, 노메이드",
];

/** The hands that have no row of their own. */
export const REST_NAMES = [
  "Other, All other, Anything else, Everything else, Rest, Loser, Lose, Loss, Losing, No win, Non-winner",
  "Sonstige, Andere",
  "Autre",
  "Otro, Otra, Resto",
  "기타, 나머지, 그 외",
];

export function namesIn(lists: readonly string[]): string[] {
  return lists.flatMap((list) => list.split(", "));
}

// The patterns are for `plainWords`: in lower case, and without accents.

export const TOTAL =
  /^(?:(?:grand )?tota(?:ls?|les?|ux)\b.{0,30}|sum|overall|all(?: possible)?(?: \S+ card| \d-card)?(?: hands)?|(?:number of )?possible hands|(?:ins)?gesamt\S*|summe|somme|suma|합계?|총합|총계|전체.{0,8}|총 .{1,8}|계|[總总合][計计和數数]):?$/;

/** What stands around a name and adds nothing: "Any flush", "Number of flushes", "High card only". */
export const PADDING =
  /^(?:(?:(?:number|count|chance|odds|probability) of (?:getting )?|hands? (?:had|with|were|contain\w*) |\w+(?:\.|::)(?=\w)|(?:an?|the|any|other|ordinary|plain|regular|normal|simple|single|just|only|exactly|eine?|un[ae]?|l[ae]|el|autres?|otras?) )+)|(?: (?:only|alone|exactly|hands?|counts?|simple|seule?))+$/g;

export const EXCLUDING = /\b(?:excl|except|without|not?\b|non|other\b|ohne|sans|hors|sin\b)|제외|不含|不包/;
export const INCLUDING =
  /\b(?:in[ck]l(?:\.|uding|udes|usive|uyendo|uant)?|with|mit|y compris|avec)(?= )|포함|(?<!不)包?含/;
export const OR_BETTER = /\b(?:or (?:better|higher)|oder besser|ou mieux|o mejor)\b|^at least |이상/;
/** Only some of a rule's hands may be meant: "Pair (jacks or better)". */
export const NARROWING = /\b(?:jacks|queens|kings|aces|tens|deuces|[\djqka]+'?s?(?= or better)|wild|suited)\b/;

/** Starts a line that is about the table, and no row of it. */
export const NOTE =
  /^(?:[#*†]+ |\/\/|(?:notes?|sources?|generated|exported|created|updated|printed|page|date|seed|quelle|fuente|nota)\b|출처|주:)/;
/** Names a figure that sums a table up, or tells how it was made. */
export const SUMMARY =
  /\b(?:house (?:edge|advantage)|return|rtp|payback|hit (?:rate|frequency)|variance|deviation|mean|average|chi|p-value|time|elapsed|took|seconds|per sec(?:ond)?|speed|throughput|duration|runtime|timing|finished|completed|done|started|real(?=:?$)|user|sys|cpu|wall|memory|ms|secs?|threads|players|decks?|version)\b|시간|평균/;
/** The title of one of several runs of a program. Its "Run" is no straight. */
export const RUN_TITLE =
  /^\W*(?:run|trial|test|round|batch|experiment|sample|simulation) (?:#\d+|\d)(?: of \d+|\/\d+)?\W*$/i;
export const CAPTION = /^(?:#|table|figure|tabelle|tableau|tabla|표)/;
/** No name of a hand has these words in it. */
export const SENTENCE = / (?:is|are|was|were|ha[sd]|have|beats?|since|by|on|for|at|ist|sind|est|sont|es|son)(?: |$)/;

/** What follows a name may describe it, as "five of one suit" does, or make another name of it: "draw", "of jacks". */
export function isDescription(rest: string): boolean {
  const words = rest.split(" ").filter((word) => /\w/.test(word));
  return (
    words.length >= 3 &&
    /[a-z]{3}/.test(rest) &&
    !/^(?:draws?|of|or|and|with|on|by|in|vs\.?|is|beats?|pays?)$/i.test(words[0])
  );
}

/** What pay tables call a rule that a game calls by the first name. Each says no more than the rule does. */
export const PAY_NAMES: Record<string, string[]> = {
  "Jacks or better": [
    "Pair of jacks or better, Pair jacks or better, One pair jacks or better, Jacks or better pair, Jacks or higher",
    "Pair of jacks or higher, Jacks+, Pair of jacks+, Pair JJ+, High pair, JoB",
  ],
  "Natural royal flush": [
    "Natural royal, Royal, Royal flush, Royal flush natural, Royal flush no deuces, Royal flush without deuces",
    "Royal flush no wilds, Royal no deuces",
  ],
  "Wild royal flush": [
    "Wild royal, Royal flush wild, Royal flush with deuces, Royal flush w/ deuces, Royal with deuces, Deuces royal",
    "Deuces royal flush, Royal flush with wilds",
  ],
};

const RANKS = ["a", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k"];
const RANK_WORDS = "ace deuce three four five six seven eight nine ten jack queen king".split(" ");
const FOUR = /^(?:four|4|quads?)\b(?: of a kind)?(.+)/;
const FILLER = /^(?:any|an|or|and|kickers?)$/;
const THROUGH = /^(?:[-–—]|to|thru|through)$/;

/** The same for "Four 2-4 with A-4" and "4 2s, 3s, 4s w/ ace-4 kicker". Undefined unless it names four of some ranks. */
export function quadsKey(text: string): string | undefined {
  const sides = FOUR.exec(plainWords(text))?.[1].split(/\bwith(?: a(?= \d))?\b|\bw\b\/?|\+/);
  const ranks = sides?.map(ranksIn);
  return ranks?.every(Boolean) ? ranks.join(" with ") : undefined;
}

/** "2s-4s" is "1,2,3", their places in `RANKS`. Empty if a word is no rank. */
function ranksIn(text: string): string {
  const words = (text.replace(/['’]/g, "").match(/[\p{L}\d]+|[-–—]/gu) ?? []).filter((word) => !FILLER.test(word));
  const places = new Set<number>();
  let last: number | undefined;
  for (const [index, word] of words.entries()) {
    if (THROUGH.test(word)) continue;
    const single = word.replace(/(?<=x)es$|s$/, "").replace("two", "2");
    const place = Math.max(RANKS.indexOf(single), RANK_WORDS.indexOf(single));
    if (place < 0) return "";
    const isRange = last !== undefined && THROUGH.test(words[index - 1]);
    // An ace that ends a range is high.
    for (let between = last ?? 0; isRange && between < (place || RANKS.length); between++) places.add(between);
    places.add((last = place));
  }
  return [...places].sort((a, b) => a - b).join();
}
