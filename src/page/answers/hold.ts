import { InputError } from "../../basics/errors.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { hold, parseStartingHand } from "../../features/hold/hold.js";
import { holdOutput } from "../../features/hold/view.js";
import { faceOf } from "../../formats/write/card-face.js";
import { parseCards } from "../../model/cards.js";
import type { Fields, GameChoice } from "../state.js";
import { type Answer, answerOf } from "./answer.js";
import { blamingField, FieldError, nonEmpty } from "./fields.js";
import { paidGame } from "./paid-game.js";

export async function answerHold(fields: Fields<"hold"> & GameChoice, work: WorkOptions): Promise<Answer> {
  const { game, warnings, options, headed } = await paidGame(fields);
  if (game.piles.length > 1) {
    const problem = "this tab is not for a game with own cards and a board; try it under Equity";
    throw new FieldError({ field: "game" }, new InputError(problem));
  }
  const dealt = await blamingField("cards", () => parseStartingHand(game, fields.cards));
  const [aim, all] = [nonEmpty(fields.aim), fields.all !== ""];
  const result = await blamingField("aim", () => hold(dealt, { aim, ...work }));

  const held = parseCards(game.deck, result.holds[0].hold);
  const cards = dealt.hand.map((card) => {
    const isHeld = card === held[0];
    if (isHeld) held.shift();
    return { ...faceOf(game.deck, card), isHeld };
  });
  const command = {
    name: "hold",
    options: { ...options, "--aim": aim, "--all": all },
    words: result.hand.split(" "),
  };
  const gist = `Hold ${cards.flatMap(({ rank, suit, isHeld }) => (isHeld ? rank + suit : [])).join(" ") || "nothing"}`;
  return { ...answerOf(headed(holdOutput(result, all)), command, { kind: "hand", cards }, warnings), gist };
}
