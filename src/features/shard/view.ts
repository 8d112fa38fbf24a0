import { counted } from "../../basics/words.js";
import type { By } from "../../formats/write/game-blocks.js";
import type { Output } from "../../formats/write/output.js";
import { simulationOutput } from "../frequencies/sample-view.js";
import type { ShardResult } from "./shard.js";

export function shardOutput(result: ShardResult, by: By): Output {
  const what = `shard ${result.shard.index} of ${result.shard.count}, ${counted(result.total, "random hand")}`;
  return simulationOutput(result, by, { what, notice: incompleteShardNotice(result) });
}

export function incompleteShardNotice({ shard }: ShardResult): string {
  return `Incomplete: interrupted. Run shard ${shard.index}/${shard.count} again before merging.`;
}
