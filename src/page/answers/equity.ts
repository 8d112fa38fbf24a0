import { intervalDecimals, percent } from "../../basics/figures.js";
import { printable } from "../../basics/printable.js";
import { listed } from "../../basics/words.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { equity } from "../../features/equity/equity.js";
import type { EquityResult } from "../../features/equity/equity-result.js";
import { similarStricterGame } from "../../features/equity/game-hints.js";
import { readShowdown, type Showdown, type ShowdownCards } from "../../features/equity/showdown.js";
import type { Split } from "../../features/equity/splits.js";
import { equityOutput } from "../../features/equity/view.js";
import { twinNotice } from "../../formats/write/game-blocks.js";
import { type Block, passage } from "../../formats/write/output.js";
import type { Game } from "../../model/game.js";
import { ownCardCount } from "../../model/ranges/range.js";
import { type Fields, type GameChoice, splitPlayers } from "../state.js";
import { type Answer, answerOf } from "./answer.js";
import type { SharesChart } from "./chart.js";
import { blamingField, chosenGame, DEFAULT_SEED, nonEmpty } from "./fields.js";

/** What an empty field means, as a command would say it: a list of no known cards. */
const UNKNOWN_HAND = "[]";

export async function answerEquity(fields: Fields<"equity"> & GameChoice, work: WorkOptions): Promise<Answer> {
  const { game, warnings } = await chosenGame(fields);
  const hands = splitPlayers(fields.players).map((hand) => (/^[\s,;]*$/.test(hand) ? UNKNOWN_HAND : hand.trim()));
  const [board, dead] = [nonEmpty(fields.board), nonEmpty(fields.dead)];
  const showdown = await readFields(game, hands, { board, dead }, work);
  const twin = similarStricterGame(game);
  // The feature refuses any other text.
  const wanted = nonEmpty(fields.by) as Split | undefined;
  const whyNotSplit = obstacleToSplit(showdown, wanted);
  const by = whyNotSplit ? undefined : wanted;
  const answer = (): Promise<EquityResult> => equity(showdown, { by, seed: DEFAULT_SEED, ...work });
  const result = await (by ? blamingField("by", answer) : answer());
  const words = hands.slice(0, hands.findLastIndex((hand) => hand !== UNKNOWN_HAND) + 1);
  const options = {
    "-g": nonEmpty(fields.game),
    "--opponents": hands.length - words.length || undefined,
    "--board": board,
    "--dead": dead,
    "--by": by,
    "-n": result.kind === "simulation" && !result.complete && result.total,
    "--seed": result.kind === "simulation" && result.seed,
  };
  const output = equityOutput(result);
  const remarks = [showdown.draws === 0 && winnerOf(result), whyNotSplit].flatMap((text) =>
    text ? passage("text", text) : [],
  );
  const view = (): Block[] => output.view().toSpliced(1, 0, ...remarks);
  const chart = potChart(result);
  const notices = twin ? [...warnings, twinNotice(twin)] : warnings;
  const gist = `Answer: ${chart.shares.map(({ figure }) => figure).join(" · ")}`;
  return { ...answerOf({ ...output, view }, { name: "equity", options, words }, chart, notices), gist };
}

/** The choice of what else to show outlasts the cards that it suited, and must not then cost the answer. */
function obstacleToSplit({ game, piles: [board] }: Showdown, by: Split | undefined): string | undefined {
  if (by === "next" && board.draws === 0) return "No card is to come on the board, so there are no outs.";
  if (by === "hand" && ownCardCount(game) !== 2) return "Equity by hand is for games with two own cards.";
  return undefined;
}

/** Once every card is known. */
function winnerOf({ players }: EquityResult): string {
  const winners = players.filter(({ equity }) => equity > 0);
  if (winners.length > 1) return `Players ${listed(winners.map(({ player }) => String(player)))} share the pot.`;
  const [{ player, rules }] = winners;
  return `Player ${player} wins, with ${rules.find(({ count }) => count > 0)!.rule}.`;
}

/** A table that is refused is filled again, one field after the other, to find the first that it cannot take. */
async function readFields(game: Game, hands: string[], given: ShowdownCards, work: WorkOptions): Promise<Showdown> {
  const read = (players: number, cards: ShowdownCards = {}): Promise<Showdown> =>
    readShowdown(
      game,
      hands.map((hand, seat) => (seat < players && hand !== UNKNOWN_HAND ? hand : [])),
      cards,
      work,
    );
  try {
    return await read(hands.length, given);
  } catch {
    await blamingField("game", () => readShowdown(game, [[], []], {}, work));
    await read(0);
    for (const seat of hands.keys()) await blamingField("players", () => read(seat + 1), seat);
    await blamingField("board", () => read(hands.length, { board: given.board }));
    return blamingField("dead", () => read(hands.length, given));
  }
}

function potChart({ players }: EquityResult): SharesChart {
  const shares = players.map((row) => ({
    name: printable(row.hand ?? `Player ${row.player}`),
    figure: percent(row.equity, Math.min(2, intervalDecimals(row.ci_low, row.ci_high) ?? 2)),
    length: row.equity,
  }));
  return { kind: "shares", shares };
}
