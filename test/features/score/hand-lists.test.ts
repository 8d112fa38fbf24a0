import { join } from "node:path";
import { expect, test } from "vitest";
import { openHandFile } from "../../../src/features/score/hand-file.js";
import { tallyFile } from "../../../src/features/score/hand-lists.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { scratch } from "../../support/cli.js";

test("an abort ends the tally of a file", async () => {
  const game = loadGame({ game: "poker" });
  const file = await openHandFile(game, join(scratch({ hands: "As Ks Qs Js Ts\n".repeat(100) }), "hands"));
  await expect(tallyFile(game, file, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
});
