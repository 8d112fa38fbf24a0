import * as v from "valibot";
import { at, InputError } from "../../basics/errors.js";
import { isKeyed } from "../../formats/game-file/schema.js";
import { decodeText } from "../../formats/read/decode.js";
import { readLimited, sourceName } from "../../formats/read/read-file.js";
import { RESULT_FORMAT } from "../../formats/result.js";
import { checksumOf, MAX_SHARDS } from "./shard.js";

/** Under the longest string that Node can hold. */
const MAX_BYTES = 500_000_000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const shardNumber = v.pipe(count, v.minValue(1), v.maxValue(MAX_SHARDS));

const SHARD = v.object({
  game: v.unknown(),
  hold: v.array(v.string()),
  dead: v.array(v.string()),
  seed: v.string(),
  sampler: v.string(),
  confidence: v.number(),
  complete: v.boolean(),
  scores: v.array(v.object({ rule: v.string(), score: v.number(), count, exact: v.nullable(v.number()) })),
  shard: v.object({ index: shardNumber, count: shardNumber, hands: count }),
});

/** What `merge` needs of a shard's file. */
export type StoredShard = v.InferOutput<typeof SHARD> & { file: string };

export function readShard(path: string): StoredShard {
  const bytes = readLimited(path, MAX_BYTES);
  const file = sourceName(path);
  return at(file, () => {
    const stored = parseJson(decodeText(bytes));
    if (isKeyed(stored) && typeof stored.format === "number" && stored.format > RESULT_FORMAT) {
      throw new InputError(`format ${stored.format} needs a newer cardstats; this one reads format ${RESULT_FORMAT}`);
    }
    if (!isKeyed(stored) || !("shard" in stored))
      throw new InputError("not a shard: simulate --shard I/N writes those");
    const { checksum, ...fields } = stored;
    const parsed = v.safeParse(SHARD, fields);
    if (!parsed.success || checksum !== checksumOf(fields)) {
      throw new InputError("damaged: its contents do not match its checksum; run this shard again");
    }
    return { ...parsed.output, file };
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (/^\s*[^\s{]/.test(text)) throw new InputError("not a shard: it is not JSON");
    throw new InputError(
      `damaged: it is ${text.trim() === "" ? "empty" : "cut short or garbled"}; run this shard again`,
    );
  }
}
