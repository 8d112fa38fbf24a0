import { at, InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { exactHands } from "../../engine/plan/hands.js";
import { type Tally, totalOf } from "../../engine/tally.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { parseDefinition } from "../../formats/game-file/schema.js";
import { cardNames, parseCards } from "../../model/cards.js";
import { compileGame, ruleName } from "../../model/game.js";
import { parseSituation } from "../../model/situation.js";
import { type SimulationResult, simulationResult } from "../frequencies/sample-tables.js";
import type { StoredShard } from "./read-shard.js";
import { checksumOf } from "./shard.js";

/** What all the shards of one run have in common. */
const SHARED_SETTINGS: Record<string, (shard: StoredShard) => string | number> = {
  game: ({ game }) => checksumOf({ game }).slice(0, 12),
  "set of held cards": (shard) => sortedCards(shard, "hold"),
  "set of dead cards": (shard) => sortedCards(shard, "dead"),
  seed: ({ seed }) => seed,
  size: ({ shard }) => shard.hands,
  sampler: ({ sampler }) => sampler,
  "number of shards": ({ shard }) => shard.count,
  confidence: ({ confidence }) => confidence,
};

/** Parsed and named again, since releases may print a card differently. */
function sortedCards({ game, file, ...shard }: StoredShard, known: "hold" | "dead"): string {
  if (shard[known].length === 0) return "";
  const { deck, piles } = at(file, () => compileGame(parseDefinition(game)));
  const cards = at(file, () => cardNames(deck, parseCards(deck, shard[known])));
  // The first held cards are own cards, and the rest are on the board.
  const cut = known === "hold" ? piles[0] : cards.length;
  return [...cards.slice(0, cut).sort(), ...cards.slice(cut).sort()].join(" ");
}

/** The result of the unsharded run. Shards are taken one at a time, so any number of them fits in memory. */
export async function mergeShards(shards: Iterable<StoredShard>, work: WorkOptions = {}): Promise<SimulationResult> {
  let first: StoredShard | undefined;
  let hasExact = false;
  const files = new Map<number, string>();
  const interrupted: number[] = [];
  const countsByRule = new Map<string, Map<number, number>>();
  for (const next of shards) {
    assertSameRun((first ??= next), next);
    const { index } = next.shard;
    if (files.has(index))
      throw new InputError(`${next.file}: shard ${index} is repeated: ${files.get(index)} has it too`);
    files.set(index, next.file);
    if (!next.complete) interrupted.push(index);
    for (const { rule, score, count, exact } of next.scores) {
      hasExact ||= exact !== null;
      if (count === 0) continue;
      const counts = countsByRule.get(rule) ?? new Map<number, number>();
      countsByRule.set(rule, counts.set(score, (counts.get(score) ?? 0) + count));
    }
  }
  if (!first) throw new InputError("no shards to merge");
  assertAllThere(first.shard.count, files, interrupted);

  const { game: definition, hold, dead, seed, sampler, confidence, shard } = first;
  const situation = at(first.file, () => parseSituation(compileGame(parseDefinition(definition)), { hold, dead }));
  const { game } = situation;
  const tally: Tally = Array.from({ length: game.rules.length + 1 }, (_, rule) =>
    countsByRule.get(ruleName(game, rule)),
  );
  if (totalOf(tally) !== shard.hands) {
    throw new InputError(
      `the shards are damaged: they hold ${grouped(totalOf(tally))} of ${grouped(shard.hands)} hands`,
    );
  }
  const exact = hasExact ? await exactHands(situation, work) : undefined;
  return simulationResult(situation, tally, exact, { seed, sampler, confidence, complete: true });
}

function assertSameRun(first: StoredShard, other: StoredShard): void {
  for (const [setting, of] of Object.entries(SHARED_SETTINGS)) {
    if (of(other) === of(first)) continue;
    const values = setting === "game" ? "" : ` (${JSON.stringify(of(other))}, not ${JSON.stringify(of(first))})`;
    throw new InputError(`${other.file} has another ${setting} than ${first.file}${values}`);
  }
}

function assertAllThere(count: number, files: Map<number, string>, interrupted: number[]): void {
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !files.has(index));
  const problems = Object.entries({ missing, interrupted })
    .filter(([, indices]) => indices.length > 0)
    .map(
      ([state, indices]) =>
        `${indices.length > 1 ? "shards" : "shard"} ${ranges(indices)} of ${count} ${indices.length > 1 ? "are" : "is"} ${state}`,
    );
  if (problems.length > 0) throw new InputError(`${problems.join(", and ")}; run only those again`);
}

/** "2,5-9", as Slurm's --array takes it. */
function ranges(indices: number[]): string {
  const sorted = indices.toSorted((a, b) => a - b);
  const starts = sorted.filter((index, place) => sorted[place - 1] !== index - 1);
  const ends = sorted.filter((index, place) => sorted[place + 1] !== index + 1);
  return starts
    .map((from, run) => (from === ends[run] ? from : `${from}${ends[run] - from > 1 ? "-" : ","}${ends[run]}`))
    .join(",");
}
