import { at } from "../../basics/errors.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { experimentOf } from "../../features/odds/experiment.js";
import { odds } from "../../features/odds/odds.js";
import { NeverHolds } from "../../features/odds/parsed-questions.js";
import { loadQuestionDeck } from "../../features/odds/question-deck.js";
import { oddsOutput } from "../../features/odds/view.js";
import { files } from "../../host/browser/files.js";
import { parseCondition } from "../../model/questions/question.js";
import { DECK_FILE, type Fields, type GameChoice } from "../state.js";
import { type Answer, answerOf } from "./answer.js";
import { blamingField, chosenGame, DEFAULT_SEED, FieldError, nonEmpty, parseCountField } from "./fields.js";
import { oddsChart } from "./odds-chart.js";

export async function answerOdds(fields: Fields<"odds"> & GameChoice, work: WorkOptions): Promise<Answer> {
  const isList = fields.game === "";
  const { warnings } = isList ? { warnings: [] } : await chosenGame(fields);
  const cards = isList ? await readDeckList(fields) : { game: fields.game };
  const drawing = { ...cards, draw: nonEmpty(fields.draw), replace: fields.replace !== "" };
  const { vocabulary } = await blamingField("draw", () => experimentOf(drawing));
  const given = nonEmpty(fields.given);
  if (given !== undefined) await blamingField("given", () => at("given", () => parseCondition(given, vocabulary)));

  const questions = [nonEmpty(fields.question) ?? []].flat();
  const result = await blamingField("question", () =>
    odds(questions, { ...drawing, given, ...work }, DEFAULT_SEED).catch((error: unknown) => {
      throw error instanceof NeverHolds ? new FieldError({ field: "given" }, error) : error;
    }),
  );
  const options = {
    "-g": cards.game,
    "--deck": cards.deck,
    "--deck-size": cards.deckSize,
    "--draw": drawing.draw,
    "--replace": drawing.replace,
    "--given": given,
    "--seed": result.method === "simulation" && result.seed,
  };
  return answerOf(oddsOutput(result), { name: "odds", options, words: questions }, oddsChart(result), warnings);
}

/** A list of several lines is a file, as it would be for the command. */
async function readDeckList(fields: Fields<"odds">): Promise<{ game?: string; deck?: string; deckSize?: number }> {
  const isFile = fields.deck.trim().includes("\n");
  if (isFile) files.set(DECK_FILE, fields.deck);
  const deck = isFile ? DECK_FILE : fields.deck.trim();
  await blamingField("deck", () => loadQuestionDeck({ deck }));
  const deckSize = await parseCountField("deckSize", fields.deckSize);
  if (deckSize !== undefined) await blamingField("deckSize", () => loadQuestionDeck({ deck, deckSize }));
  return { deck, deckSize };
}
