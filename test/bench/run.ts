// `npm run bench [SECTION...]` prints the tables of docs/performance.md. Run it when the machine has nothing else to do.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import SAMPLES from "../features/odds/fixtures/questions.json" with { type: "json" };
import { command, footprint, local, medians, node, rateOf, timeOf } from "./measure.js";
import { page } from "./page.js";
import { sampling } from "./sampling.js";
import { steps } from "./steps.js";
import { stopping } from "./stops.js";
import { type Goal, heading, row, time } from "./table.js";

const folder = mkdtempSync(join(tmpdir(), "cardstats-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const inFolder = (name: string) => join(folder, name);
const BARE_NODE = ["-e", "0"];

type Timed = [work: string, args: string[], rounds: number, atMost?: number];

function rates() {
  const asc = local("../../node_modules/assemblyscript/bin/asc.js");
  const flags = "-O3 --runtime stub --enable simd --initialMemory 1".split(" ");
  node([asc, local("floor/index.ts"), "--outFile", inFolder("floor.wasm"), ...flags]);
  const rate = medians(5, {
    baseline: rateOf("baseline"),
    default: rateOf("default"),
    twoThreads: rateOf("twoThreads"),
    holdem: rateOf("holdem"),
    floor: rateOf("floor", inFolder("floor.wasm")),
  });
  const millions = (value: number) => (value / 1e6).toFixed(value < 1e8 ? 1 : 0);
  const against = (work: string, value: number, goal?: Goal) =>
    row(work, millions(value), value / rate.baseline, "×", goal);
  heading("Deal, score and tally", "Million a second", "Against the baseline");
  against("Baseline: phe and xor128", rate.baseline);
  against("Default game, one thread", rate.default, { atLeast: 35 });
  against("`holdem`, one thread", rate.holdem, { atLeast: 14 });
  against("Floor: one random word and one increment", rate.floor);
  row("Default game, two threads", millions(rate.twoThreads), rate.twoThreads / rate.default, "× one thread", {
    atLeast: 1.8,
  });
}

function games() {
  const jobs: [string, object, number, number][] = [
    ["`omaha`", { game: "omaha" }, 1e8, 3],
    ["`razz`", { game: "razz" }, 3e8, 12],
    ["`holdem` with a joker", { game: "holdem", set: ["deck.jokers=1"] }, 3e8, 12],
    ["Eight cards of 52", { game: "poker", handSize: 8 }, 2e8, 5],
    ["Five cards of six decks", { game: "poker", set: ["deck.copies=6"] }, 2e8, 5],
    ["`deuce-seven`", { game: "deuce-seven" }, 1e8, 2],
    ["`badugi`", { game: "badugi" }, 1e8, 2],
    ["`jacks-or-better`, with the time to learn its strategy", { game: "jacks-or-better" }, 1e8, 1],
    ["`joker-poker`", { game: "joker-poker" }, 3e8, 2],
    ["`gin`", { game: "gin" }, 5e6, 0.2],
  ];
  heading("Simulate on one thread", "Million a second", "Against the baseline");
  rateAll("game", 3, jobs);
  heading("Whole process, one thread", "Time", "Against `node -e 0`");
  timeAll([
    ["`enumerate -g omaha`", command("enumerate -g omaha --threads 1"), 5, 200],
    ["`enumerate -g cribbage --by score`", command("enumerate -g cribbage --by score --threads 1"), 5, 100],
    ["`equity -g omaha-hilo As2s3h4h Ad2dKcKh`", command("equity -g omaha-hilo As2s3h4h Ad2dKcKh --threads 1"), 11, 25],
    ...["jacks-or-better", "double-double-bonus", "deuces-wild"].map(
      (game): Timed => [`\`enumerate -g ${game}\``, command(`enumerate -g ${game} --threads 1`), 7, 30],
    ),
    ["`hold`, five cards of `jacks-or-better`", command("hold -g jacks-or-better Kh Qh Jh Th 9s --threads 1"), 11, 8],
    [
      "`hold`, eight cards, aiming at a flush",
      command("hold -g poker --hand-size 8 --set redraw=5 --aim rule>=Flush 2s7s9sKs3h4dJc8h --threads 1"),
      5,
      60,
    ],
  ]);
}

function showdowns() {
  const wide = ["77+,A9s+,KTs+,AJo+", "44+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KJo+"];
  const tables: [string, string[], number, number][] = [
    ["AsAh against one unknown", ["AsAh", "random"], 2e8, 10],
    ["AsAh against five", ["AsAh", ...Array(5).fill("random")], 5e7, 3],
    ["The two wide ranges", wide, 1e8, 5],
  ];
  heading("Sampled `equity`, one thread", "Million a second", "Against the baseline");
  rateAll("equity", 5, tables);
  const exact = (...args: string[]) => command(["equity", "-g", "holdem", "--exact", "--threads", "1", ...args]);
  heading("Exact `equity`, whole process, one thread", "Time", "Against `node -e 0`");
  timeAll([
    ["`AsAh KsKh QsQh JsJh TsTh 9c8c`", exact("AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9c8c"), 21, 4],
    ["`AsAh random`", exact("AsAh", "random"), 7, 25],
    ["The two wide ranges", exact(...wide), 7, 45],
    ["`TT+,AQs+,AQo+` `QQ+,AKs,AKo` `TT`", exact("TT+,AQs+,AQo+", "QQ+,AKs,AKo", "TT"), 7, 48],
    ["The chart, `random random --by hand`", exact("random", "random", "--by", "hand"), 3, 150],
  ]);
}

function commands() {
  node(command(["enumerate", "-o", inFolder("table.csv")]));
  writeFileSync(
    inFolder("slips.csv"),
    readFileSync(inFolder("table.csv"), "utf8").replace(",484,", ",504,").replace(",288,", ",228,"),
  );
  node(command(["deal", "-n", "1M", "--seed", "1", "-o", inFolder("hands.csv")]));
  const jobs: Timed[] = [
    ["`score`", command("score"), 21, 3.5],
    ["`enumerate`", command("enumerate"), 21, 3.5],
    ["`simulate`", command("simulate"), 11],
    ["`check`, a default-game table", command(["check", inFolder("table.csv")]), 21, 5],
    ["`check`, the same with two slips", command(["check", inFolder("slips.csv")]), 21, 15],
    ["`enumerate -g poker`, 10 rules", command("enumerate -g poker"), 11],
    ["`enumerate -g poker --by score`, 7,462 rows", command("enumerate -g poker --by score"), 11],
    ["`enumerate -g holdem`", command("enumerate -g holdem"), 11, 15],
    ["`enumerate -g poker --hand-size 9`", command("enumerate -g poker --hand-size 9"), 5, 100],
    ["`simulate -n 100 --runs 10000`", command("simulate -n 100 --runs 10000"), 5],
    ["`report`", command(["report", folder]), 5, 40],
    ["`score --file`, a million hands", command(["score", "-f", "csv", "--file", inFolder("hands.csv")]), 5, 150],
  ];
  heading("Whole process", "Time", "Against `node -e 0`");
  const { bare } = medians(21, { bare: timeOf(BARE_NODE) });
  row("`node -e 0`", time(bare), 1, "×");
  timeAll(jobs);
}

function questions() {
  const samples = SAMPLES.map(({ args }) =>
    medians(7, { bare: timeOf(BARE_NODE), ours: timeOf(command(["odds", ...args])) }),
  );
  const byRatio = samples.sort((a, b) => a.ours / a.bare - b.ours / b.bare);
  heading("Exact `odds`, whole process", "Time", "Against `node -e 0`");
  for (const [which, { bare, ours }] of Object.entries({
    median: byRatio[byRatio.length >> 1],
    slowest: byRatio.at(-1)!,
  })) {
    row(`The ${which} of the tests' ${SAMPLES.length} sample questions`, time(ours), ours / bare, "×", { atMost: 4 });
  }
  const points = "15 <= 4*A + 3*K + 2*Q + J <= 17";
  const kinds = ["--deck", "36 Land, 10 Ramp, 10 Draw, 8 Removal, 5 Threat", "--deck-size", "100", "--draw", "1..60"];
  timeAll([
    [
      "Suit shapes, given 15 to 17 high-card points",
      command(["odds", "-g", "poker", "--draw", "13", "shape(suit)", "--given", points]),
      11,
      8,
    ],
    [
      "60 draws of 100 cards, with five kinds",
      command(["odds", ...kinds, "Land >= 3 and Ramp and Draw and Removal and Threat"]),
      11,
      10,
    ],
    ["The same, as a distribution", command(["odds", ...kinds, "min(Land, Ramp, Draw, Removal, Threat)"]), 11, 10],
    [
      "`holdem`'s flushes with an ace, one thread",
      command(["odds", "-g", "holdem", "rule = Flush and A >= 1", "--threads", "1"]),
      5,
      70,
    ],
  ]);
}

function rateAll(name: string, rounds: number, jobs: [work: string, input: object, size: number, atLeast: number][]) {
  for (const [work, input, size, atLeast] of jobs) {
    const { baseline, ours } = medians(rounds, {
      baseline: rateOf("baseline"),
      ours: rateOf(name, JSON.stringify(input), String(size)),
    });
    row(work, (ours / 1e6).toFixed(ours < 1e7 ? 1 : 0), ours / baseline, "×", { atLeast });
  }
}

function timeAll(jobs: Timed[]) {
  for (const [work, args, rounds, atMost] of jobs) {
    const { bare, ours } = medians(rounds, {
      bare: timeOf(BARE_NODE),
      ours: timeOf(args, work === "`score`" ? "B 3\nB 7\nR 1\nB 2\nY 7\n" : undefined),
    });
    row(work, time(ours), ours / bare, "×", atMost ? { atMost } : undefined);
  }
}

function rivals() {
  heading("Whole process, against another program", "Ours; theirs", "Ratio");
  const race = (work: string, ours: string, theirs: string[], atLeast: number) => {
    const [our, their] = [medians(5, { our: timeOf(command(ours)) }).our, node(theirs).milliseconds];
    row(work, `${time(our)}; ${time(their)}`, their / our, "× as fast", { atLeast });
  };
  race(
    "`enumerate -g holdem --method visit`; phe",
    "enumerate -g holdem --method visit",
    [local("rate.mjs"), "pheHoldem"],
    10,
  );
  const pokerOdds = [local("../../node_modules/.bin/poker-odds"), "AcAs", "KhKd", "-e"];
  race("`equity -g holdem AcAs KhKd`; `poker-odds -e`", "equity -g holdem AcAs KhKd", pokerOdds, 20);

  const solution = ["awk", "-f", local("../features/judge/fixtures/solution.awk")];
  node(command(["cases", inFolder("cases")]));
  const { judge, loop } = medians(3, {
    judge: timeOf(command(["judge", "-j", "2", "--", ...solution])),
    loop: timeOf([local("spawn-loop.mjs"), inFolder("cases"), "2", ...solution]),
  });
  row(
    "`judge -j 2` on an awk solution; a bare spawn loop",
    `${time(judge)}; ${time(loop)}`,
    judge / loop,
    "× as long",
    { atMost: 1.5 },
  );
}

function memory() {
  heading("Peak memory", "Time", "Resident");
  const measure = (work: string, args: string[], atMost: number) => {
    const { milliseconds, megabytes } = footprint(args);
    row(work, time(milliseconds), megabytes, "MB", { atMost });
  };
  measure("`score`", command("score B3B7R1B2Y7"), 128);
  for (const hands of ["1e8", "1e9", "1e10"]) {
    measure(`\`simulate -n ${hands}\`, two threads`, command(`simulate --threads 2 -n ${hands}`), 150);
  }
  measure("`enumerate -g deuces-wild`", command("enumerate -g deuces-wild"), 300);
  node(command(["simulate", "-n", "1000", "--runs", "8500", "--seed", "1", "-o", inFolder("runs.csv")]));
  measure("`check`, 8,500 runs in 9 MB of CSV", command(["check", inFolder("runs.csv")]), 300);
  for (const hands of ["1e6", "1e7"]) {
    node(command(["deal", "-n", hands, "--seed", "1", "-o", inFolder("many.csv")]));
    measure(
      `\`score --file\`, ${hands} hands`,
      command(["score", "--file", inFolder("many.csv"), "-o", inFolder("scored.csv")]),
      150,
    );
  }
}

const stops = () => stopping(folder);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`);
const wanted = process.argv.slice(2);
const sections: (() => void | Promise<void>)[] = [
  rates,
  games,
  showdowns,
  commands,
  questions,
  steps,
  sampling,
  rivals,
  memory,
  stops,
  page,
];
for (const section of sections) if (wanted.length === 0 || wanted.includes(section.name)) await section();
