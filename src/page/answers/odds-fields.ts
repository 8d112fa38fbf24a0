// From the fields of the Odds tab to the settings of `odds`, with each mistake laid at its field.

import { InputError } from "../../basics/errors.js";
import { type ExperimentOptions, experimentOf } from "../../features/odds/experiment.js";
import { assertMulliganOptions, OPENING_HAND } from "../../features/odds/played-game.js";
import { loadQuestionDeck } from "../../features/odds/question-deck.js";
import type { Command } from "../../formats/write/shell.js";
import { files } from "../../host/browser/files.js";
import type { MulliganRule } from "../../model/steps/mulligans.js";
import { DECK_FILE, DEFAULTS, type Fields, type GameChoice, isDeckFile } from "../state.js";
import { givenTags } from "../tag-text.js";
import { blamingField, chosenGame, FieldError, nonEmpty, parseCountField } from "./fields.js";

export type OddsInput = Fields<"odds"> & GameChoice;
type OddsField = keyof Fields<"odds">;

/** All but the question and its condition. */
export interface ReadFields {
  settings: ExperimentOptions;
  /** The same, as the command takes it. */
  flags: Command["options"];
  warnings: string[];
}

export async function readOddsFields(fields: OddsInput): Promise<ReadFields> {
  const isList = fields.game === "";
  const { warnings } = isList ? { warnings: [] } : await chosenGame(fields);
  const cards = isList ? await readDeckList(fields) : { game: fields.game };
  const [draw, hold, dead, keep, bottom, aim] = (["draw", "hold", "dead", "keep", "bottom", "aim"] as const).map(
    (name) => nonEmpty(fields[name]),
  );
  const mulligan = nonEmpty(fields.mulligan) as MulliganRule | undefined;
  const [replace, tag] = [fields.replace !== "", givenTags(fields.tag)];
  // With a line break, text is never taken for a file's name.
  const steps = nonEmpty(fields.steps) && `${fields.steps.trimEnd()}\n`;
  const deal = { ...cards, draw, replace };
  const settings = { ...deal, tag, hold, dead, mulligan, keep, bottom, steps, aim };

  const isPlayed = (steps ?? mulligan) !== undefined;
  if (draw !== undefined || !isPlayed) await blamingField("draw", () => experimentOf(deal));
  for (const [field, known] of [
    ["dead", { dead }],
    ["hold", { dead, hold }],
  ] as const)
    if (nonEmpty(fields[field]))
      await blamingField(field, () => assertDealable({ ...deal, ...known, mulligan }, isPlayed));
  await blamingField(mulligan && bottom ? "bottom" : "mulligan", () => assertMulliganOptions(settings));
  const suspect = mulligan && keep === undefined ? "keep" : steps ? "steps" : mulligan ? "mulligan" : "draw";
  await blamingPlace(suspect, () => experimentOf(settings));

  const flags = {
    "-g": cards.game,
    "--deck": cards.deck,
    "--deck-size": cards.deckSize,
    "--tag": tag,
    "--draw": draw,
    "--replace": replace,
    "--hold": hold,
    "--dead": dead,
    "--mulligan": mulligan,
    "--keep": keep,
    "--bottom": bottom,
    // A flag for each line needs no file, and keeps the lines' numbers.
    "--steps": steps?.trimEnd().split("\n"),
    "--aim": aim,
  };
  return { settings, flags, warnings };
}

/** A step that does nothing stands in for the user's, since with steps the draw has another default. */
async function assertDealable({ mulligan, ...deal }: ExperimentOptions, isPlayed: boolean): Promise<void> {
  await experimentOf({ ...deal, draw: deal.draw ?? (mulligan && OPENING_HAND), steps: isPlayed ? "stop" : undefined });
}

/** Blames the field that a complaint begins with, as in "steps, line 2: ...", and else the `suspect`. */
export async function blamingPlace<T>(suspect: OddsField, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [, place = ""] = /^(\w+)(?:, line \d+)?: /.exec(error.messageWith((name) => name)) ?? [];
    throw new FieldError({ field: Object.hasOwn(DEFAULTS.odds, place) ? (place as OddsField) : suspect }, error);
  }
}

async function readDeckList(fields: Fields<"odds">): Promise<{ game?: string; deck?: string; deckSize?: number }> {
  if (isDeckFile(fields.deck)) files.set(DECK_FILE, fields.deck);
  const deck = isDeckFile(fields.deck) ? DECK_FILE : fields.deck.trim();
  await blamingField("deck", () => loadQuestionDeck({ deck }));
  const deckSize = await parseCountField("deckSize", fields.deckSize);
  if (deckSize !== undefined) await blamingField("deckSize", () => loadQuestionDeck({ deck, deckSize }));
  return { deck, deckSize };
}
