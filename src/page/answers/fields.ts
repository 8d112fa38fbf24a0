// Reading the fields. Each is tried in turn before the work, so that an error can be shown at its field.

import { InputError } from "../../basics/errors.js";
import { readCount } from "../../basics/number-input.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import { files } from "../../host/browser/files.js";
import type { Game } from "../../model/game.js";
import { type FieldName, GAME_FILE, type GameChoice } from "../state.js";

/** Where an answer has to be simulated and has no field for a seed, so that a link always shows the same figures. */
export const DEFAULT_SEED = "cardstats";

export class FieldError extends Error {
  constructor(
    readonly place: { field: FieldName; line?: number },
    cause: InputError,
  ) {
    super(cause.message, { cause });
  }
}

/** Runs `work`, and blames the field for any complaint about its input. */
export async function blamingField<T>(field: FieldName, work: () => T | Promise<T>, line?: number): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new FieldError({ field, line }, error) : error;
  }
}

/** An empty field is an option left out. */
export function nonEmpty(text: string): string | undefined {
  return text.trim() || undefined;
}

export async function parseCountField(field: FieldName, text: string): Promise<number | undefined> {
  return nonEmpty(text) === undefined ? undefined : blamingField(field, () => readCount(text));
}

export interface ChosenGame {
  game: Game;
  warnings: string[];
}

export async function chosenGame({ game: name, file }: GameChoice): Promise<ChosenGame> {
  if (name === GAME_FILE) files.set(GAME_FILE, file);
  const warnings: string[] = [];
  const game = await blamingField(name === GAME_FILE ? "file" : "game", () =>
    loadGame({ game: nonEmpty(name), onWarning: (warning) => warnings.push(warning) }),
  );
  return { game, warnings };
}
