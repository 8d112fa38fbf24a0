import type { Command } from "commander";
import { simulationOutput } from "../../render/views/sample.js";
import type { By } from "../../render/views/shared.js";
import type { StoredShard } from "../../shard/read-shard.js";
import { Destination } from "../destination.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";

interface Flags extends options.WorkFlags, options.OutputFlags {
  by?: By;
}

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("join the shards of a simulation")
    .argument("<files...>", "what simulate --shard wrote, in any order")
    .action(run);
  options.addOptions(command, options.threadsOption(), options.byOption(), options.outputOptions());
  options.addExamples(command, ["merge part-*.json", "merge part-*.json --by score -o scores.csv"]);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const destination = new Destination(flags);
  const { readShard } = await import("../../shard/read-shard.js");
  const { mergeShards } = await import("../../shard/merge.js");
  function* shards(): Generator<StoredShard> {
    for (const file of files) yield readShard(file);
  }
  const result = await withProgress(flags, "hand", (work) => mergeShards(shards(), work));
  await destination.send(simulationOutput(result, flags.by ?? "rule"));
}
