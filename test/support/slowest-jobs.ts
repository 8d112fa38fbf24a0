// For each command, legal jobs that would take minutes or years, each slow in another part of the code.

const rules = Array.from({ length: 64 }, (_, rule) => ({
  name: `r${rule}`,
  pattern: "abcdefg",
  when: `sum(rank) > ${rule}`,
  score: "a + 17*b + 289*c + 4913*d + 83521*e + f + g",
}));
const deck = { suits: 8, ranks: 16, jokers: 8 };

export const SLOW_FILES = {
  "slow.json": JSON.stringify({ deck, handSize: 10, use: 7, rules }),
  "slow-small.json": JSON.stringify({ deck: { ...deck, suits: 2 }, handSize: 8, use: 7, rules }),
  "hands.txt": Array.from({ length: 20_000 }, (_, hand) =>
    Array.from({ length: 10 }, (_, card) =>
      card > 7 ? "joker" : `${"ABCDEFGH"[card]}${1 + ((Math.imul(hand + 1, 0x9e3779b1) >>> (4 * card)) % 16)}`,
    ).join(" "),
  ).join("\n"),
  "table.txt": "r0 5\nr1 6\nr2 7\n",
};

const BEST_PLAY = "-g deuces-wild --hand-size 6 --dead As,Kh,9d,4c";
const BEST_DISCARDS = "--steps draw~5;repeat~3:move~best~0..5~to~out;draw~(5-hand) --aim score";
const HARD_QUESTIONS = Array.from({ length: 30 }, (_, more) => `distinct(rank)*sum(rank)*most(suit)>${900 + more}`);
const HARD_ORDERS = Array.from(
  { length: 30 },
  (_, more) => `count(rank>previous(rank)+${more % 3})*sum(position,s)>${more}`,
);

export const SLOWEST_JOBS: [name: string, args: string][] = [
  ["best play", `enumerate ${BEST_PLAY}`],
  ["best play, simulated", `simulate ${BEST_PLAY} --no-exact -n 1T`],
  ["best play, dealt", `deal ${BEST_PLAY} -n 1T`],
  ["slow rules, counted", "enumerate -g slow-small.json"],
  ["slow rules, visited", "enumerate -g slow-small.json --method visit"],
  ["slow rules, simulated", "simulate -g slow.json -n 1T --no-exact"],
  ["slow rules, in runs", "simulate -g slow.json -n 1000 --runs 100000 --no-exact"],
  ["slow rules, dealt", "deal -g slow.json -n 1T -o hands.csv"],
  ["slow rules, in a question", "odds -g slow.json score>5 -n 1T"],
  ["slow rules, at a showdown", "equity -g slow.json A1 B2 -n 1T"],
  ["slow rules, in a hold", "hold -g slow-small.json A1 A2 A3 A4 B5 B6 B7 B8"],
  ["slow rules, in a file", "score -g slow.json --file hands.txt -o scored.csv"],
  ["slow rules, in a report", "report -g slow-small.json"],
  ["slow rules, in a check", "check -g slow-small.json table.txt"],
  ["thirty hard questions", `odds -g poker --set deck.copies=8 --draw 60 ${HARD_QUESTIONS.join(" ")}`],
  ["the longest draw", "odds --deck 1..2000 --replace --draw 10000 shape(rank)=5000-5000 -n 1T"],
  ["steps, counted", `odds -g poker --draw all ${HARD_ORDERS.join(" ")}`],
  ["steps, counted while memory lasts", `odds -g poker --draw all ${HARD_ORDERS[0]} --exact`],
  [
    "a loop of steps with many ways back",
    "odds --deck 1..14 --exact --steps draw~7;while~sum(rank)>28:move~1~to~deck;draw sum(rank)",
  ],
  ["one wide draw of steps", "odds --deck 1..200 --steps draw~100;draw~50~to~rest sum(rank)>sum(rank,rest)*2 --exact"],
  ["best play in steps", `odds -g poker ${BEST_DISCARDS}`],
  ["best play in steps, dealt", `deal -g poker ${BEST_DISCARDS}`],
  [
    "best play with one wide draw, dealt",
    "deal --deck 1..26 --steps if~best:draw~13 --aim distinct(rank)*run(rank)*sum(rank) -n 1T",
  ],
  ["slow deals", "deal -g poker --draw 16 --steps repeat~9000:move~1~to~deck;draw;set~x=subsets(most(suit)>A) -n 1T"],
  ["a rare condition, dealt", "deal -g poker --given rule=Royal~flush -n 1T -o hands.csv"],
  ["best play in steps, sampled", `odds -g poker ${BEST_DISCARDS} -n 1T --no-exact`],
  ["long games of steps, sampled", "odds -g poker --steps repeat~9000:move~to~deck;draw~52 A -n 1T --no-exact"],
  ["rare ranges", `equity -g holdem ${"TT+ ".repeat(8)}-n 1T`],
  ["a large table of ranges", "equity -g holdem 22+,A2+,K2+ 22+,A2+,Q2+ 22+,A2+,J2+ --exact"],
  ["a range of a million hands", "equity -g poker where~A>=1~or~rule>=Flush where~K>=1 --exact"],
  ["the outs of a large range", "equity -g omaha where~A>=1 where~K>=1 --board 2c3d4h --by next --exact"],
];

/** In a job's arguments, ~ is a space inside one. */
export const argumentsOf = (args: string) => args.split(" ").map((word) => word.replaceAll("~", " "));
