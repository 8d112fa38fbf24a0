import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { parseConfidence, parseCount } from "../../src/cli/values.js";
import { cardstats, csvRows, ENV, outputOf, refusalOf, scratch } from "../support/cli.js";

const widest = (text: string) => Math.max(...text.split("\n").map((line) => line.length));

describe("score", () => {
  test.each([
    "B 3\nB 7\nR 1\nB 2\nY 7\n",
    "\ufeff B 3 \r\n\r\nb 7\r\nR\t1\r\nB 2\r\nY 7",
    Buffer.from("\ufeffB3 B7 R1 B2 Y7\r\n", "utf16le"),
  ])("prints the bare number for the problem's sample: %#", (input) =>
    expect(cardstats("score", { input })).toEqual({ status: 0, stdout: "207\n", stderr: "" }),
  );

  test("names the line of a bad card", () => {
    expect(refusalOf("score", { input: "B 3\n\nB 3\n" })).toContain("line 3: B3 is repeated");
    expect(refusalOf("score", { input: "" })).toContain("too few cards");
  });

  test("shows a ranked game's label to people and its number to programs", () => {
    expect(outputOf("score -g poker AsAhAdKcKs")).toBe("Full house: A K\n");
    expect(outputOf("score -g poker AsAhAdKcKs -f csv")).toBe(
      "hand,rule,score\nAs Ah Ad Kc Ks,Full house,71413000000\n",
    );
  });

  test.each([
    ["omaha AsAhKsKh QdJdTd9c8c", "Chosen: As Ks Qd Jd 10d"],
    ["cribbage 7h 8c 7d Ks 2d", "pairs = 2: 7h 7d"],
  ])("does not keep people waiting for the share of hands that score less: %s", (hand, line) => {
    const { stdout, stderr } = cardstats(`score --explain -g ${hand}`);
    expect(stdout).toContain(line);
    expect([stdout.includes("Beats"), stderr]).toEqual([false, expect.stringContaining("-f json has it")]);
  });

  test("explains", () => {
    const { matches, below } = JSON.parse(outputOf("score --explain -f json R9 R8 R7 R6 R5"));
    expect(matches.map(({ arithmetic }) => arithmetic)).toEqual([
      "900 + 9 = 909",
      "600 + 9 = 609",
      "500 + 9 = 509",
      "100 + 9 = 109",
    ]);
    expect(below).toMatchObject({ count: 376_992 - 4, total: 376_992 });
  });
});

test.each([
  ["enumerate", "rule,count,total,probability,one_in,at_least,min_score,max_score,mean_score", 9],
  ["enumerate --by score", "score,rule,count,total,probability,one_in,at_least,label", 153],
  ["simulate -n 9", "rule,count,total,probability,ci_low,ci_high,exact,z,at_least,seed", 9],
  ["simulate -n 9 --by score", "score,rule,count,total,probability,ci_low,ci_high,exact,z,at_least,label,seed", 153],
  ["simulate -n 9 --runs 3", "run,rule,count,total,probability,ci_low,ci_high,exact,z,at_least,seed", 27],
  ["deal", "hand,rule,score", 10],
  ["equity R1 R2 -n 9", "player,hand,wins,ties,losses,total,equity,ci_low,ci_high,seed", 2],
])("%s has its CSV columns, and the same rows in JSON", (command, header, length) => {
  const args = command.startsWith("enumerate") ? command : `${command} --seed 1`;
  const csv = outputOf(`${args} -f csv`);
  expect(csv.split("\n")[0]).toBe(header);
  const json = JSON.parse(outputOf(`${args} -f json`));
  const rows = json.hands ?? json.players ?? (command.includes("score") ? json.scores : json.rules);
  const asText = (row) => Object.fromEntries(header.split(",").map((column) => [column, String(row[column] ?? "")]));
  expect([json.format, rows.length]).toEqual([1, length]);
  expect(csvRows(csv)).toEqual(rows.map(asText));
});

test.each([
  "enumerate --fractions",
  "enumerate -g holdem --fractions",
  "enumerate -g poker --by score",
  "simulate -g holdem -n 1e8 --seed 1",
  "simulate -g poker -n 1000 --runs 30 --seed 1",
  "equity -g holdem AsAh --opponents 2 --seed 1",
  "games",
])("%s fits 80 columns", (args) => expect(widest(outputOf(args))).toBeLessThanOrEqual(80));

test("--fractions gives an answer key's fractions", () => {
  expect(outputOf("enumerate --fractions")).toMatch(/Straight flush +20 +5\/94248/);
});

test("a made-up seed is shown even where the output has no place for it, and even when quiet", () => {
  const { stdout, stderr } = cardstats("deal -q -f csv");
  expect(outputOf(`deal -f csv --seed ${/^Seed: (\S+)\n$/.exec(stderr)![1]}`)).toBe(stdout);
});

test("without WebAssembly SIMD the result is the same", () => {
  const cwd = scratch({ "no-simd.cjs": "WebAssembly.validate = () => false;" });
  const args = "simulate -n 300k --seed 1 -f json";
  expect(outputOf(args, { cwd, env: { ...ENV, NODE_OPTIONS: "--require ./no-simd.cjs" } })).toBe(outputOf(args));
});

test.each(["simulate", "equity R1 R2"])("%s says when -n ends a run short of its precision", (command) => {
  expect(cardstats(`${command} --precision 0.001 -n 1000`).stderr).toContain("short of the precision");
  expect(cardstats(`${command} --precision 0.1 -n 1000`).stderr).toBe("");
});

test("colour is for terminals, or when asked for", () => {
  expect(outputOf("enumerate")).not.toContain("\x1b");
  expect(outputOf("enumerate --color")).toContain("\x1b[1m");
});

test("a printed game gives the same results", () => {
  const cwd = scratch();
  outputOf("games short-deck -o mine.yaml", { cwd });
  expect(outputOf("enumerate -g mine.yaml -f json", { cwd })).toBe(outputOf("enumerate -g short-deck -f json"));
});

test("--version works, and every command's help fits 80 columns and has examples", () => {
  expect(outputOf("--version")).toBe(`${manifest.version}\n`);
  const commands = outputOf("--help").match(/(?<=^ {2})(?!help|cardstats)\w+/gm)!;
  expect(commands.length).toBeGreaterThan(5);
  for (const command of commands) {
    const help = outputOf(`${command} --help`);
    expect(help).toContain(`Examples:\n  cardstats ${command}`);
    expect(widest(help)).toBeLessThanOrEqual(80);
  }
});

test.each([
  ["simulate -n 0", "whole number above 0"],
  ["simulate -n 1.5", "whole number above 0"],
  ["simulate -n 1e16", "2^53"],
  ["simulate --threads 0", "threads must be"],
  ["simulate --runs 2 --precision 0.1", "cannot be used with"],
  ["simulate --sed 1", "--seed"],
  ["enumerate --hold R1 R2", "in quotes"],
  ["enumerate --hold R1 --dead R1", "R1 is repeated"],
  ["enumerate --hold R1R2R3R4R5R6", "too many cards held"],
  ["enumerate --overlap --by score", "does not go with"],
  ["enumerate -g poker --hand-size 4", "no rule can come up"],
  ["enumerate -g missing.yaml", "cannot read missing.yaml"],
  ["enumerat", "enumerate"],
  ["help enumerat", 'did you mean "enumerate"'],
  ["enumerate poker", "write -g poker"],
  ["simulate --seed 1 10k", "write -n 10k"],
  ["enumerate mine.yaml", "write -g mine.yaml"],
  ["simulate -g poker A>=1", "write odds in place of simulate"],
  ["deal -g poker A>=1", "write --given 'A>=1'"],
  ["simulate --deck 1..6", "takes no --deck, which is for odds and deal;"],
  ["odds --deck Heads,Tails --draw 10 Heads", "--replace puts each card back"],
  ["equity -g holdem AK QQ 2h7h9c", "shared cards go into --board"],
  ["hold -g cribbage As 2s 4s 5h 7d", "--hold 'As 2s 4s 5h 7d' --steps 'move best 1 to crib"],
  ["check", "for example: cardstats check"],
  ["hold As Ks Qs Js Ts", "add --game poker"],
  ["hold --hold R1", "hold takes no --hold; for what it does take, see cardstats help hold"],
  ["score -g omaha AsAhKsKhQd JdTd9c8c2d", "add --hand-size 10"],
  ["hold -g poker AsKsQsJs2d", `--aim 'rule >= "Straight"'`],
])("%s is refused in one line", (args, cause) => expect(refusalOf(args)).toContain(cause));

test("a deck list in the wrong place is pointed to --deck", () => {
  const cwd = scratch({ "my.txt": "Deck\n24 Forest\n36 Elf\n" });
  expect(refusalOf("odds my.txt Forest", { cwd })).toContain("put --deck before a deck list");
  expect(refusalOf("odds -g my.txt Forest", { cwd })).toContain("odds takes it with --deck");
});

test("numbers are read as people type them", () => {
  for (const text of ["1000000", "1,000,000", "1_000_000", "1e6", "1M", "1000k", "0.001B", "0.001g"])
    expect(parseCount(text)).toBe(1e6);
  expect([parseCount("1.1k"), parseCount("2T")]).toEqual([1100, 2e12]);
  for (const text of ["1.000", "1,00", "-5", "1.2345k", "0x10", ""]) expect(() => parseCount(text)).toThrow("Expected");
  expect(["0.999", "99.9", "99.9%"].map(parseConfidence)).toEqual([0.999, 0.999, 0.999]);
  for (const text of ["1", "100", "0", "high"]) expect(() => parseConfidence(text)).toThrow("Expected");
});
