// Sampled questions and steps, beside programs that were written for one job each.

import { spawnSync } from "node:child_process";
import CASES from "../features/steps/fixtures/cases.json" with { type: "json" };
import { callOf } from "../features/steps/support.js";
import { command, footprint, medians, rateOf } from "./measure.js";
import { type Goal, heading, row, time } from "./table.js";

const points = (pile: string) =>
  `4*count(A in ${pile}) + 3*count(K in ${pile}) + 2*count(Q in ${pile}) + count(J in ${pile})`;
const BALANCED = ["4-3-3-3", "4-4-3-2", "5-3-3-2"].map((shape) => `shape(suit, north) = ${shape}`).join(" or ");
const BRIDGE = {
  game: "poker",
  draw: ["north=13", "south=13"],
  given: `15 <= ${points("north")} <= 17 and (${BALANCED}) and count(s in south) >= 5`,
};

const DEALER_DEALS = 2e6;
const DEALER_INPUT = `generate ${DEALER_DEALS}
produce ${DEALER_DEALS}
condition hcp(north) >= 15 and hcp(north) <= 17 and shape(north, any 4333 + any 4432 + any 5332) and spades(south) >= 5
action average hcp(south)
`;

/** Deals a second for the bridge job by Hans van Staveren's `dealer`; NaN where it is not installed. */
function dealerRate() {
  const start = performance.now();
  // Debian keeps it among the games.
  const env = { PATH: `${process.env.PATH}:/usr/games` };
  const { status } = spawnSync("dealer", { input: DEALER_INPUT, env });
  return status === 0 ? (1000 * DEALER_DEALS) / (performance.now() - start) : NaN;
}

const argsOf = (wanted: string) => CASES.find(({ name }) => name === wanted)!.args;
const oddsRate = ([questions, options]: [unknown, object], size: number, threads = 1) =>
  rateOf("odds", JSON.stringify([questions, { ...options, threads }]), String(size));

export function sampling() {
  const sources = callOf(argsOf("sources"));
  const jobs: [work: string, rate: () => number, goal?: Goal][] = [
    [
      "`2 <= Land <= 4` in seven of 60",
      oddsRate(["2 <= Land <= 4", { deck: "24 Land, 36 Spell", draw: 7 }], 1e8),
      { atLeast: 10 },
    ],
    ["Two bridge hands under a condition", oddsRate([points("south"), BRIDGE], 1e7), { atLeast: 0.6 }],
    ["The same by `dealer`, in C", dealerRate],
    ["A shared birthday among 23", oddsRate(["most(rank) >= 2", { deck: "1..365", draw: 23, replace: true }], 5e6)],
    ["`sources.steps`", oddsRate(sources, 1e7), { atLeast: 0.5 }],
    ["The same by a loop written for it in JavaScript", rateOf("sourcesLoop")],
    ["`baccarat.steps`", oddsRate(callOf(argsOf("baccarat")), 1e7), { atLeast: 0.8 }],
  ];
  heading("Sampled `odds`, one thread", "Million a second", "Against the baseline");
  for (const [work, ours, goal] of jobs) {
    const rate = medians(3, { baseline: rateOf("baseline"), ours });
    if (!Number.isNaN(rate.ours)) row(work, (rate.ours / 1e6).toFixed(1), rate.ours / rate.baseline, "×", goal);
  }
  const { one, two } = medians(5, { one: oddsRate(sources, 1e8), two: oddsRate(sources, 1e8, 2) });
  row("`sources.steps`, two threads", (two / 1e6).toFixed(1), two / one, "× one thread", { atLeast: 1.7 });

  heading("Peak memory", "Time", "Resident");
  const manyGames = ["odds", "-g", "poker", "--until", "A", "hand", "--no-exact", "--threads", "2", "-n", "2e8"];
  const { milliseconds, megabytes } = footprint(command(manyGames));
  row("2e8 games of steps, two threads", time(milliseconds), megabytes, "MB", { atMost: 150 });
}
