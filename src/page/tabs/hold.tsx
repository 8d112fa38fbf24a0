import type { ComponentChild } from "preact";
import type { GameDefinition } from "../../model/definition.js";
import { AnswerView } from "../components/answer-view.js";
import { CardPicker } from "../components/card-picker.js";
import { type ExampleList, Examples } from "../components/examples.js";
import { bindField, CheckField, FaultContext, type Form, TextField } from "../components/form.js";
import { GameField } from "../components/game-field.js";
import { PayFields } from "../components/pay-fields.js";
import { LARGEST_HELD_HAND } from "../game-examples.js";
import { DEFAULTS, gameChoiceOf } from "../state.js";
import { useJob, useSideJobDelay } from "../use-job.js";

export const EXAMPLES: ExampleList<"hold"> = {
  "Break a straight?": DEFAULTS.hold,
  "Low pair or flush draw?": { game: "jacks-or-better", cards: "4s 4h 7h 9h Qh" },
  "An 8/5 machine": { game: "jacks-or-better", cards: "Ah Qh 10h 4h Js", pays: "Full house=8\nFlush=5" },
  "Two wild deuces": { game: "deuces-wild", cards: "2s 2h 6c 7c Kd" },
  "Playing for a flush": { game: "poker", cards: "2s 7s 9s 9h Kd", aim: "rule >= Flush" },
};

const canHold = ({ board, handSize }: GameDefinition): boolean => board === 0 && handSize <= LARGEST_HELD_HAND;

export function HoldTab({ form }: { form: Form<"hold"> }): ComponentChild {
  const choice = gameChoiceOf(form.fields.game, form.file);
  const { game } = form;
  const holds = useJob("main", "hold", { ...form.fields, ...choice });
  const hasRedraw = Boolean(game?.definition.redraw);
  const payTable = useJob(
    "side",
    "payTable",
    useSideJobDelay(holds) && hasRedraw ? { ...choice, pays: form.fields.pays } : undefined,
  );
  const cards = bindField(form, "cards");
  return (
    <div class="beside">
      <Examples form={form} list={EXAMPLES} />
      <div class="form">
        <FaultContext value={[holds.fault]}>
          <GameField form={form} canUse={canHold} />
          {/* Above its field, whose complaints would move it about under the finger. */}
          {game && <CardPicker {...cards} label="Pick your hand" deck={game.deck} room={game.definition.handSize} />}
          <TextField
            {...cards}
            actions={
              <button type="button" onClick={() => form.set({ cards: "" })}>
                Clear
              </button>
            }
          />
          <TextField {...bindField(form, "aim")} flag="--aim" placeholder="the score" />
          <CheckField {...bindField(form, "all")} flag="--all" />
          <PayFields form={form} />
        </FaultContext>
      </div>
      <div class="answers">
        <AnswerView label="Best holds" job={holds} />
        {hasRedraw && <AnswerView label="Pay table" job={payTable} />}
      </div>
    </div>
  );
}
