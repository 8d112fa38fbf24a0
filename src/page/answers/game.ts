import { level, returnPercent } from "../../basics/figures.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { enumerate } from "../../features/frequencies/enumerate.js";
import type { ExactResult } from "../../features/frequencies/exact-result.js";
import { exactOutput } from "../../features/frequencies/exact-view.js";
import { missesExact } from "../../features/frequencies/runs-result.js";
import type { SimulationResult } from "../../features/frequencies/sample-tables.js";
import { simulationOutput } from "../../features/frequencies/sample-view.js";
import { simulate } from "../../features/frequencies/simulate.js";
import { gameFileText } from "../../formats/game-file/game-file-text.js";
import { BUILT_IN_GAMES } from "../../model/built-in.js";
import type { GameDefinition } from "../../model/definition.js";
import { type Game, isBet } from "../../model/game.js";
import { parseSituation } from "../../model/situation.js";
import { asFieldOf } from "../labels.js";
import type { Fields, GameChoice } from "../state.js";
import { type Answer, answerOf } from "./answer.js";
import type { Chart } from "./chart.js";
import { chosenGame, DEFAULT_SEED, nonEmpty, parseCountField } from "./fields.js";
import { type PaidChoice, paidGame } from "./paid-game.js";

/** A running simulation is shown this often, unless that would take more than a twentieth of its time. */
const DRAFT_MS = 200;
const WORK_PER_DRAFT = 20;

export function answerExact(choice: GameChoice, work: WorkOptions): Promise<Answer> {
  return exactAnswer(choice, work, ({ game, rules }) => ({ kind: "frequencies", game, rules }));
}

export function answerPayTable(choice: PaidChoice, work: WorkOptions): Promise<Answer> {
  return exactAnswer(choice, work, returnChart);
}

function returnChart(result: ExactResult, game: Game): Chart | undefined {
  if (result.return === undefined || !isBet(game, result.return)) return undefined;
  const share = { name: "Return", figure: returnPercent(result.return), length: Math.min(1, result.return) };
  return { kind: "shares", shares: [share] };
}

async function exactAnswer(
  choice: PaidChoice,
  work: WorkOptions,
  chartOf: (result: ExactResult, game: Game) => Chart | undefined,
): Promise<Answer> {
  const { game, warnings, options, headed } = await paidGame(choice);
  const result = await enumerate(parseSituation(game, {}), work);
  const output = headed(exactOutput(game, result, { by: "rule" }));
  return answerOf(output, { name: "enumerate", options }, chartOf(result, game), warnings);
}

export async function answerSimulation(
  fields: Fields<"game"> & GameChoice,
  work: WorkOptions,
  showDraft: (answer: Answer) => void,
): Promise<Answer> {
  const { game } = await chosenGame(fields);
  const settings = {
    hands: await parseCountField("hands", fields.hands),
    seed: nonEmpty(fields.seed) ?? DEFAULT_SEED,
    ...work,
  };
  const answer = (result: SimulationResult): Answer => {
    const options = { "-g": nonEmpty(fields.game), "-n": result.total, "--seed": result.seed };
    const notice = `Incomplete: interrupted. To repeat what was done, put ${asFieldOf("game")("hands", result.total)}.`;
    return answerOf(simulationOutput(result, "rule", { notice }), { name: "simulate", options }, errorChart(result));
  };
  let due = 0;
  const watch = (soFar: () => SimulationResult): void => {
    const start = performance.now();
    if (start < due) return;
    showDraft(answer(soFar()));
    due = start + Math.max(DRAFT_MS, WORK_PER_DRAFT * (performance.now() - start));
  };
  return answer(await simulate(parseSituation(game, {}), settings, watch));
}

function errorChart({ game, rules, confidence }: SimulationResult): Chart {
  const centre = rules[0].exact === null ? "estimate" : "exact";
  const around = centre === "exact" ? "exact value. A diamond marks a miss" : "estimate";
  const withErrors = rules.map((row) => {
    const truth = row.exact ?? row.probability;
    const [low, estimate, high] = [row.ci_low, row.probability, row.ci_high].map((share) => share! / truth! - 1);
    return { ...row, error: truth ? { low, estimate, high, missed: missesExact(row) } : undefined };
  });
  const caption = `${level(confidence)} intervals around the ${around}.`;
  return { kind: "errors", game, rules: withErrors, centre, caption };
}

/** What `cardstats games NAME` prints, and what it means. */
export async function gameFileOf(choice: GameChoice): Promise<{ text: string; definition: GameDefinition }> {
  const { definition } = (await chosenGame(choice)).game;
  return { text: gameFileText(definition, BUILT_IN_GAMES.get(choice.game)?.conventions), definition };
}
