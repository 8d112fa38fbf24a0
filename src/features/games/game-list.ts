import { grouped } from "../../basics/words.js";
import { RESULT_FORMAT } from "../../formats/result.js";
import { type Output, passage, sheetOf, tableOf } from "../../formats/write/output.js";
import { BUILT_IN_GAMES } from "../../model/built-in.js";
import { dealCount } from "../../model/deal.js";
import { compileGame } from "../../model/game.js";
import { situationOf } from "../../model/situation.js";

export function gameListOutput(): Output {
  const games = [...BUILT_IN_GAMES].map(([game, { definition, conventions }]) => {
    const hand = situationOf(compileGame(definition), [], []);
    const { name, handSize, board } = definition;
    const total = Number(dealCount(hand));
    return { game, name, cards: hand.pool.length, hand_size: handSize, board, total, conventions };
  });
  return {
    json: () => ({ format: RESULT_FORMAT, kind: "games", games }),
    csv: () => sheetOf(["game", "name", "cards", "hand_size", "board", "total", "conventions"], games),
    view: () => [
      tableOf(games, [
        { heading: "Game", align: "left", cell: ({ game }) => game },
        { heading: "Name", align: "left", cell: ({ name }) => name },
        { heading: "Deck", cell: ({ cards }) => String(cards) },
        { heading: "Hand", cell: (row) => String(row.hand_size) },
        { heading: "Hands", cell: ({ total }) => grouped(total) },
      ]),
      ...games.map(({ game, conventions }) => passage("text", `${game}: ${conventions}`)),
    ],
  };
}
