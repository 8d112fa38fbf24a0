import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shellWord } from "../../../src/basics/words.js";
import { mergeShards } from "../../../src/features/shard/merge.js";
import { readShard } from "../../../src/features/shard/read-shard.js";
import { checksumOf, simulateShard } from "../../../src/features/shard/shard.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { simulate } from "../../../src/index.js";
import { BINARY, ENV, outputOf, ROOT, refusalOf, scratch } from "../../support/cli.js";

const RUN = { hands: 600_000, seed: "1" };
const shard = (index: number, count: number, changes = {}) =>
  simulateShard(loadSituation(changes), { index, count }, { ...RUN, ...changes });

async function merged(...shards: (object | string)[]) {
  const files = shards.map((part, index) => [`${index}.json`, typeof part === "string" ? part : JSON.stringify(part)]);
  const folder = scratch(Object.fromEntries(files));
  return mergeShards(files.map(([name]) => readShard(join(folder, name))));
}

test("merge gives the very bytes of the unsharded run, in any format", () => {
  const cwd = scratch();
  const run = "simulate -g three-card --hold As --dead 2c -n 600k --seed =가 --confidence 99";
  // Three blocks among four shards: one share is empty.
  for (const index of [1, 2, 3, 4]) outputOf(`${run} --shard ${index}/4 -o ${index}.json`, { cwd });
  for (const look of ["-f table", "-f csv --by score", "-f json", "-f markdown"]) {
    expect(outputOf(`merge 4.json 2.json 1.json 3.json ${look}`, { cwd })).toBe(outputOf(`${run} ${look}`));
  }
});

test.each([{ exact: false }, { rng: "tychei" as const }, { set: ["deck.jokers=1", "rules.9.min.a=8"] }])(
  "so it does with %j",
  async (changes) => {
    expect(await merged(await shard(2, 2, changes), await shard(1, 2, changes))).toEqual(
      await simulate({ ...RUN, ...changes }),
    );
  },
);

test("a shard survives being reformatted", async () => {
  const reordered = Object.fromEntries(Object.entries(await shard(1, 1)).reverse());
  expect(await merged(`\ufeff${JSON.stringify(reordered, null, 4)}`)).toEqual(await simulate(RUN));
});

test("shards stored in format 1 still merge", async () => {
  const parts = [1, 2].map((index) =>
    readShard(join(ROOT, `test/features/shard/fixtures/format-1-part-${index}.json`)),
  );
  expect(await mergeShards(parts)).toEqual({ ...(await simulate({ ...RUN, hold: "R1 R2 R3" })), game: parts[0].game });
});

test.each([
  [{ seed: "2" }, "another seed"],
  [{ hands: 600_001 }, "another size"],
  [{ rng: "alea" }, "another sampler"],
  [{ set: ["deck.aceLow=true"] }, "another game"],
  [{ dead: "R1" }, "another set of dead cards"],
  [{ confidence: 0.9 }, "another confidence"],
])("a shard with %j is refused", async (changes, cause) => {
  await expect(merged(await shard(1, 2), await shard(2, 2, changes))).rejects.toThrow(cause);
});

test("repeated, missing, interrupted and damaged shards are named", async () => {
  const part = await shard(2, 9);
  const { checksum: _, ...interrupted } = { ...(await shard(4, 9)), complete: false };
  await expect(merged(part, part)).rejects.toThrow("shard 2 is repeated");
  await expect(merged(part, await shard(1, 8))).rejects.toThrow("another number of shards");
  await expect(merged(part, { ...interrupted, checksum: checksumOf(interrupted) })).rejects.toThrow(
    "shards 1,3,5-9 of 9 are missing, and shard 4 of 9 is interrupted",
  );
  await expect(merged(JSON.stringify(part).replace('"count":0', '"count":1'))).rejects.toThrow("0.json: damaged");
  await expect(merged(JSON.stringify(part).slice(0, 999))).rejects.toThrow("cut short");
  await expect(merged({ ...part, format: 2 })).rejects.toThrow("newer cardstats");
  await expect(merged(await simulate(RUN))).rejects.toThrow("not a shard");
});

test.each([
  ["--shard 1/2", "needs --seed"],
  ["--shard 0/2 --seed 1", "I from 1 to N"],
  ["--shard 1/2 --seed 1 --runs 2", "cannot be used with"],
  ["--shard 1/2 --seed 1 --precision 0.1", "cannot be used with"],
])("simulate %s is refused", (args, cause) => expect(refusalOf(`simulate ${args}`)).toContain(cause));

test("GNU parallel runs the shards, and again just the one that was killed", ({ skip }) => {
  skip(!String(spawnSync("parallel", ["--version"]).stdout).includes("GNU parallel"), "GNU parallel is not installed");
  // While the file "doomed" exists, shard 3 is killed as soon as it has begun to deal.
  const hook = `if (process.argv.includes("3/4") && require("node:fs").existsSync("doomed")) setImmediate(() => process.kill(process.pid, "SIGKILL"));`;
  const cwd = scratch({ "hook.cjs": hook, doomed: "" });
  const run = "simulate -n 100M --seed 42";
  const job = `${shellWord(process.execPath)} -r ./hook.cjs ${shellWord(BINARY)} ${run} --threads 1 --shard {}/4 -o part-{}.json`;
  const parallel = () =>
    spawnSync("parallel", ["--joblog", "jobs.log", "--resume-failed", job, ":::", "1", "2", "3", "4"], {
      cwd,
      env: { ...ENV, PARALLEL_HOME: cwd },
    });

  parallel();
  expect(refusalOf("merge part-1.json part-2.json part-4.json", { cwd })).toContain("shard 3 of 4 is missing");
  rmSync(join(cwd, "doomed"));
  expect(parallel().status).toBe(0);
  expect(readFileSync(join(cwd, "jobs.log"), "utf8").match(/--shard \d/g)).toHaveLength(5);
  expect(outputOf("merge part-1.json part-2.json part-3.json part-4.json", { cwd })).toBe(outputOf(run));
});
