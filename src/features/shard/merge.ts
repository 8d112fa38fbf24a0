import { at, InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { type Tally, totalOf } from "../../engine/tally.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { parseDefinition } from "../../formats/game-file/schema.js";
import { cardNames, parseCards } from "../../model/cards.js";
import { compileGame, ruleName } from "../../model/game.js";
import { parseSituation } from "../../model/situation.js";
import { exactHands } from "../frequencies/exact-hands.js";
import { type SimulationResult, simulationResult } from "../frequencies/sample-tables.js";
import type { StoredShard } from "./read-shard.js";
import { checksumOf } from "./shard.js";

/** What all the shards of one run have in common. */
const TRAITS: Record<string, (shard: StoredShard) => string | number> = {
  game: ({ game }) => checksumOf({ game }).slice(0, 12),
  "set of held cards": (shard) => sortedCards(shard, "hold"),
  "set of dead cards": (shard) => sortedCards(shard, "dead"),
  seed: ({ seed }) => seed,
  size: ({ shard }) => shard.hands,
  sampler: ({ sampler }) => sampler,
  "number of shards": ({ shard }) => shard.count,
  confidence: ({ confidence }) => confidence,
};

/** By what they are, since releases may print a card differently. */
function sortedCards({ game, file, ...shard }: StoredShard, known: "hold" | "dead"): string {
  const names = shard[known];
  if (names.length === 0) return "";
  const { deck, piles } = at(file, () => compileGame(parseDefinition(game)));
  const cards = cardNames(
    deck,
    at(file, () => parseCards(deck, names)),
  );
  // The first held cards are own cards, and the rest are on the board.
  const cut = known === "hold" ? piles[0] : cards.length;
  return [...cards.slice(0, cut).sort(), ...cards.slice(cut).sort()].join(" ");
}

/** The result of the unsharded run. Shards are taken one at a time, so any number of them fits in memory. */
export async function mergeShards(shards: Iterable<StoredShard>, work: WorkOptions = {}): Promise<SimulationResult> {
  let model: StoredShard | undefined;
  let hasExact = false;
  const files = new Map<number, string>();
  const interrupted: number[] = [];
  const countsByRule = new Map<string, Map<number, number>>();
  for (const next of shards) {
    assertSameRun((model ??= next), next);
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
  if (!model) throw new InputError("no shards to merge");
  assertAllThere(model.shard.count, files, interrupted);

  const { game: definition, hold, dead, seed, sampler, confidence, shard } = model;
  const situation = at(model.file, () => parseSituation(compileGame(parseDefinition(definition)), { hold, dead }));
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

function assertSameRun(model: StoredShard, other: StoredShard): void {
  for (const [trait, of] of Object.entries(TRAITS)) {
    if (of(other) === of(model)) continue;
    const values = trait === "game" ? "" : ` (${JSON.stringify(of(other))}, not ${JSON.stringify(of(model))})`;
    throw new InputError(`${other.file} has another ${trait} than ${model.file}${values}`);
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
  const stretches: [number, number][] = [];
  for (const index of indices.toSorted((a, b) => a - b)) {
    const last = stretches.at(-1);
    if (last?.[1] === index - 1) last[1] = index;
    else stretches.push([index, index]);
  }
  return stretches
    .map(([from, to]) => (to - from < 2 ? [...new Set([from, to])].join(",") : `${from}-${to}`))
    .join(",");
}
