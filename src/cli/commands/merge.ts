import { simulationOutput } from "../../features/frequencies/sample-view.js";
import type { StoredShard } from "../../features/shard/read-shard.js";
import type { By } from "../../formats/write/game-blocks.js";
import { Destination } from "../destination.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";

interface Flags extends options.WorkFlags, options.OutputFlags {
  by?: By;
}

export const MERGE: options.CommandSpec = {
  name: "merge",
  description: "join a simulation that was split over several machines",
  argument: ["<files...>", "what simulate --shard wrote, in any order"],
  options: [options.threadsOption(), options.byOption(), ...options.outputOptions()],
  examples: ["merge part-*.json", "merge part-*.json --by score -o scores.csv"],
  run,
};

async function run(files: string[], flags: Flags): Promise<void> {
  const destination = new Destination(flags);
  const { readShard } = await import("../../features/shard/read-shard.js");
  const { mergeShards } = await import("../../features/shard/merge.js");
  function* shards(): Generator<StoredShard> {
    for (const file of files) yield readShard(file);
  }
  const result = await withProgress(flags, "hand", (work) => mergeShards(shards(), work));
  await destination.send(simulationOutput(result, flags.by ?? "rule"));
}
