import { InputError } from "../basics/errors.js";
import { listed, quoted } from "../basics/words.js";
import { NO_EXACT_VALUES } from "../features/frequencies/sample-view.js";
import { type HandFileOptions, openHandFile } from "../features/score/hand-file.js";
import { handsOutput, tallyOutput } from "../features/score/hand-list-view.js";
import { fileHands, tallyFile, tallyResult } from "../features/score/hand-lists.js";
import { showdownList, showdownsOutput } from "../features/score/showdowns.js";
import { sourceName } from "../formats/read/read-file.js";
import type { By } from "../formats/write/game-blocks.js";
import { isSameFile } from "../host/node/inputs.js";
import type { Game } from "../model/game.js";
import type { Destination } from "./destination.js";
import { note } from "./notes.js";
import type { WorkFlags } from "./options.js";
import { withProgress } from "./progress.js";
import { announceWait } from "./standard-input.js";

interface Flags extends WorkFlags, HandFileOptions {
  by?: By;
  output?: string;
}

/** `score --file`: each row's hand with its score, or with `--by` the tally of them all. */
export async function scoreFile(game: Game, path: string, destination: Destination, flags: Flags): Promise<void> {
  if (path === "") throw new InputError("--file needs a file's name, or - for standard input");
  announceWait(path, "hands, one a line");
  const file = await openHandFile(game, path, flags);
  if (file.skipsLines && flags.output !== undefined && flags.output !== "-" && isSameFile(path, flags.output)) {
    throw new InputError(`cannot write ${flags.output}: it is an input of this command, and lines of it could be lost`);
  }
  const say = (remark: string): void => note(flags, `${sourceName(path)}: ${remark}`);
  file.remarks.forEach(say);
  if (!flags.by && file.replaced.length > 0) {
    const names = listed(file.replaced.map(quoted));
    say(`replacing the ${file.replaced.length > 1 ? "columns" : "column"} ${names}`);
  }
  if (flags.by) {
    const result = await withProgress(flags, "hand", async (work) =>
      tallyResult(game, await tallyFile(game, file, work), work),
    );
    if (result.rules[0].exact === null) note(flags, NO_EXACT_VALUES);
    if (game.definition.redraw) note(flags, "The exact values are those of the hands as dealt, before any redraw.");
    await destination.send(tallyOutput(result, flags.by), game);
  } else if (file.players > 1) {
    const list = showdownList(game, file);
    await destination.send(showdownsOutput(game, list));
    say(list.winsSummary());
  } else await destination.send(handsOutput(game, fileHands(game, file)));
  file.lateRemarks().forEach(say);
}
