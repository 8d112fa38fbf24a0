import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../model/built-in.js";
import type { GameDefinition } from "../../model/definition.js";

/** The hands that a contest problem's statement shows, with the cards in its order. */
export interface Statement {
  samples: string[];
  examples: string[];
}

const CONTEST: Statement = {
  samples: ["B3 B7 R1 B2 Y7"],
  examples: [
    "Y4 Y3 Y2 Y5 Y6",
    "B3 R3 B7 Y3 G3",
    "R5 Y5 G7 B5 Y7",
    "Y3 Y4 Y8 Y6 Y7",
    "R7 R8 G9 Y6 B5",
    "R7 Y7 R2 G7 R5",
    "R5 Y5 Y4 G9 B4",
    "R5 Y2 B5 B3 G4",
    "R1 R2 B4 B8 Y5",
  ],
};

/** Only the default game has one. It is known by its content, so that it may be printed to a file and loaded again. */
export function statementOf(definition: GameDefinition): Statement {
  const isContest = JSON.stringify(definition) === JSON.stringify(BUILT_IN_GAMES.get(DEFAULT_GAME)?.definition);
  return isContest ? CONTEST : { samples: [], examples: [] };
}
