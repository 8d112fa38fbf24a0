import { closeSync, linkSync, openSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Destination } from "../../src/cli/destination.js";
import { expandWildcards } from "../../src/cli/wildcards.js";
import { readLimited } from "../../src/formats/read/read-file.js";
import { cardstats, outputOf, refusalOf, scratch } from "../support/cli.js";

const HANDS = "who,hand\nAnn,B3 B7 R1 B2 Y7\n";
const GAME = '{"deck": {"suits": 2, "ranks": 3}, "handSize": 2, "rules": [{"name": "Pair", "pattern": "aa"}]}';

function opened(path: string, flags: string) {
  const descriptor = openSync(path, flags);
  onTestFinished(() => closeSync(descriptor));
  return descriptor;
}

describe("-o over an input", () => {
  test.each([
    "check t.csv -o t.csv",
    "check - -o t.csv",
    "enumerate -g g.json -o g.json",
    "score --file t.csv --by rule -o ./t.csv",
    "score -g g.json --file t.csv -o g.json",
    "score --file log.txt -o log.txt",
    "judge -o t.csv -- cat t.csv",
  ])("%s is refused", (args) => {
    const files = { "t.csv": HANDS, "g.json": GAME, "log.txt": "Ann sits down\nAnn: B3 B7 R1 B2 Y7\n" };
    const cwd = scratch(files);
    expect(refusalOf(args, { cwd, stdio: [opened(join(cwd, "t.csv"), "r")] })).toContain("it is an input");
    for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
  });

  test("is refused through links, even if the file is read only later", async () => {
    const folder = scratch({ input: "a" });
    const [input, soft, hard] = ["input", "soft", "hard"].map((name) => join(folder, name));
    symlinkSync(input, soft);
    linkSync(input, hard);
    const destinations = [soft, hard].map((output) => new Destination({ output }));
    readLimited(input, 10);
    for (const destination of destinations) await expect(destination.sendText(["b"])).rejects.toThrow("is an input");
  });

  test("is allowed for a file that only has the number of a former input", async () => {
    const folder = scratch({ input: "a" });
    const [input, output] = ["input", "output"].map((name) => join(folder, name));
    readLimited(input, 10);
    renameSync(input, output);
    await new Destination({ output }).sendText(["b"]);
    expect(readFileSync(output, "utf8")).toBe("b");
  });

  test("scoring a file in place loses nothing, and is allowed", () => {
    const cwd = scratch({ "h.csv": HANDS });
    outputOf("score --file h.csv -o h.csv", { cwd });
    expect(readFileSync(join(cwd, "h.csv"), "utf8")).toBe("who,hand,rule,score\nAnn,B3 B7 R1 B2 Y7,One pair,207\n");
  });
});

test.runIf(process.platform === "linux").each(["/dev/stdout", "/proc/self/fd/1", "/dev/fd/3", "link"])(
  "-o %s appends to a log",
  (path) => {
    const cwd = scratch({ log: "old\n" });
    symlinkSync("/dev/stdout", join(cwd, "link"));
    const log = opened(join(cwd, "log"), "a");
    cardstats(`score B3B7R1B2Y7 -o ${path}`, { cwd, stdio: ["ignore", log, "ignore", log] });
    expect(readFileSync(join(cwd, "log"), "utf8")).toBe("old\n207\n");
  },
);

test.runIf(process.platform === "linux")("a full disk gives one line, or at least the right status", () => {
  const full = opened("/dev/full", "w");
  for (const args of ["--help", "help score", "--version"]) {
    expect(cardstats(args, { stdio: ["ignore", full] })).toMatchObject({
      status: 2,
      stderr: "cardstats: cannot write to standard output: the disk is full\n",
    });
  }
  expect(cardstats("score X", { stdio: ["ignore", "ignore", full] }).status).toBe(2);
});

test("wildcards that the shell left alone are expanded", () => {
  const folder = scratch({ "a (2).csv": "", "a (1).csv": "", ".a.csv": "", "b.txt": "" });
  const names = (pattern: string) => expandWildcards(join(folder, pattern)).map((path) => relative(folder, path));
  expect(names("*.csv")).toEqual(["a (1).csv", "a (2).csv"]);
  expect(names("a (?).*")).toEqual(["a (1).csv", "a (2).csv"]);
  expect(names("*.json")).toEqual(["*.json"]);
  expect(expandWildcards(`${folder.slice(0, -1)}?/b.txt`)).toContain(join(folder, "b.txt"));
  const cwd = join(import.meta.dirname, "../features/shard");
  expect(outputOf("merge fixtures/format-1-part-*.json", { cwd })).toContain("random hands");
});
