import { deckCardsOf } from "../answers/deck-cards.js";
import { answerEquity } from "../answers/equity.js";
import { answerExact, answerPayTable, answerSimulation, gameFileOf } from "../answers/game.js";
import { answerHold } from "../answers/hold.js";
import { answerOdds } from "../answers/odds.js";

/** All that the page can ask a worker. Each gets its input, the options of its work, and a way to show a draft. */
export const JOBS = {
  odds: answerOdds,
  deckCards: deckCardsOf,
  exact: answerExact,
  simulation: answerSimulation,
  equity: answerEquity,
  hold: answerHold,
  payTable: answerPayTable,
  gameFile: gameFileOf,
};
