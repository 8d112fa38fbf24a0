import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import { planSampling } from "../../engine/plan/sampling.js";
import { blockCount } from "../../engine/sample/source.js";
import { isKeyed } from "../../formats/game-file/schema.js";
import type { Situation } from "../../model/situation.js";
import { type SimulationResult, simulationResult } from "../frequencies/sample-tables.js";
import { exactBeside, type SimulateSettings, sampleHands } from "../frequencies/simulate.js";

export const MAX_SHARDS = 1_000_000;

export interface ShardPlace {
  /** From 1. */
  index: number;
  count: number;
}

export interface ShardResult extends SimulationResult {
  /** `hands` is the whole run's size. */
  shard: ShardPlace & { hands: number };
  /** Of all the other fields. It shows damage, not forgery. */
  checksum: string;
}

/** One machine's share of a run: a range of its blocks, which may be empty. */
export async function simulateShard(
  situation: Situation,
  { index, count }: ShardPlace,
  settings: Omit<SimulateSettings, "precision">,
): Promise<ShardResult> {
  if (settings.seed === undefined)
    throw new InputError((option) => `${option("shard")} needs ${option("seed")}, the same for every shard`);
  wholeNumber("the shard's place", index, 1, wholeNumber("the number of shards", count, 1, MAX_SHARDS));
  const plan = planSampling(settings);
  const blocks = BigInt(blockCount(plan.source, situation.draws));
  const blocksBefore = (shards: number): number => Number((blocks * BigInt(shards)) / BigInt(count));
  const exact = await exactBeside(situation, settings);
  const share = { first: blocksBefore(index - 1), end: blocksBefore(index) };
  const { tally, provenance } = await sampleHands(situation, plan, settings, { blocks: share });
  const result = {
    ...simulationResult(situation, tally, exact, provenance),
    shard: { index, count, hands: plan.source.size },
  };
  return { ...result, checksum: checksumOf(result) };
}

/** SHA-256 of the JSON without spaces and with its keys sorted, so that a tool which reformats a shard does no harm. */
export function checksumOf(fields: object): string {
  const sorted = (_: string, value: unknown): unknown =>
    isKeyed(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return host.sha256(JSON.stringify(fields, sorted));
}
