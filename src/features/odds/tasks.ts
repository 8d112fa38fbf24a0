// From a scenario and some questions to the task that the engine counts or samples.

import { sum } from "../../basics/combinatorics.js";
import { at, InputError, unlessRefused } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import type { QuestionTask, StepsTask } from "../../engine/task.js";
import type { Deal } from "../../model/deal.js";
import { compileGame, type Game, PILE_NAMES } from "../../model/game.js";
import { LIMITS } from "../../model/limits.js";
import { type Catalogue, nameKey } from "../../model/questions/catalogue.js";
import { needsSteps, readsOutcome, type Term } from "../../model/questions/term.js";
import { withoutOrder } from "../../model/steps/order.js";
import { allLeaves, termsOf } from "../../model/steps/program.js";
import { textOfLine } from "../../model/steps/source.js";
import type { Experiment, Scenario } from "./experiment.js";
import { programOf } from "./played-game.js";
import { optionText } from "./steps-text.js";

/** The game with a hand of all the deal's cards. */
function gameFor({ game, games, piles }: Experiment, deal: Deal): Game {
  const hasBoard = game!.piles.length > 1;
  if (hasBoard && piles.some(({ name }, pile) => PILE_NAMES.indexOf(nameKey(name)) === 1 - pile)) {
    throw new InputError(
      (option) =>
        `score and rule take the first pile for the own cards; put ${option("draw", "own=N")} before the board`,
    );
  }
  const sizes = deal.piles.map(({ known, draws }) => known.length + draws);
  const handPiles = hasBoard ? sizes : [sum(sizes)];
  if (!games.has(handPiles.join())) games.set(handPiles.join(), withPiles(game!, handPiles));
  return games.get(handPiles.join())!;
}

function withPiles({ definition, piles: usual }: Game, piles: number[]): Game {
  const handSize = sum(piles);
  return at(`score and rule need a hand that the game could deal, and ${handSize} cards are drawn`, () => {
    if (piles.length !== usual.length) {
      throw new InputError(
        (option) =>
          `its hands have two piles, as in ${option("draw", `own=${usual[0]}`)} ${option("draw", `board=${usual[1]}`)}`,
      );
    }
    if (handSize > LIMITS.largeHandSize)
      throw new InputError(`a hand has up to ${definition.use ? LIMITS.largeHandSize : LIMITS.handSize}`);
    return compileGame({ ...definition, handSize, board: piles[1] ?? Math.min(definition.board, handSize) });
  });
}

/** A term, with the text in which a fault that shows only in play is pointed out. */
export interface AskedTerm {
  term: Term;
  text: string;
}

/** A game of steps, if there are steps or a term needs them. */
export function taskOf(
  experiment: Experiment,
  scenario: Scenario,
  questions: AskedTerm[],
  given: AskedTerm | undefined,
): QuestionTask | StepsTask {
  const { deal } = scenario;
  const terms = questions.map(({ term }) => term);
  if (experiment.played || needsSteps([...terms, given?.term]))
    return stepsTaskOf(experiment, scenario, questions, given);
  const game = readsOutcome([...terms, given?.term]) ? gameFor(experiment, deal) : undefined;
  return {
    reads: "questions",
    deal,
    differentCards: experiment.catalogue.cardNames.length,
    terms,
    given: given?.term,
    game,
    deck: experiment.game?.deck,
  };
}

export function stepsTaskOf(
  experiment: Experiment,
  { deal, draw }: Scenario,
  asked: AskedTerm[],
  given: AskedTerm | undefined,
): StepsTask {
  const { catalogue, piles, played, game } = experiment;
  const aim = experiment.hasDecisions ? experiment.aim : undefined;
  const written = programOf(
    deal,
    piles.map(({ name }) => name),
    catalogue.cardNames.length,
    played?.compiledFor(draw),
  );
  const { program, questions: terms } = withoutOrder(
    written,
    [...asked, given ?? [], aim ?? []].flat().map(({ term }) => term),
  );
  const isScored = readsOutcome(allLeaves([...program.instructions.flatMap(termsOf), ...terms]));
  const ofDealtSize = isScored ? unlessRefused(() => gameFor(experiment, deal)) : undefined;
  return {
    reads: "steps",
    program,
    pool: deal.pool,
    questions: asked.map(({ text }, index) => ({
      term: terms[index],
      at: textOfLine({ text, origin: { name: "the question" } }),
    })),
    given: given && { term: terms[asked.length], at: optionText("given", given.text) },
    aim: aim && { term: terms[terms.length - 1], at: optionText("aim", aim.text) },
    games: isScored ? [...new Set([game!, ofDealtSize ?? game!])] : [],
    properties: numberedProperties(catalogue),
  };
}

const numberedProperties = onceEach(({ properties }: Catalogue): number[][] =>
  properties.map(({ labels }) => {
    const numbers = new Map([...new Set(labels)].map((label, number) => [label, label === undefined ? -1 : number]));
    return labels.map((label) => numbers.get(label)!);
  }),
);
