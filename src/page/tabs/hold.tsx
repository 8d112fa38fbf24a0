import type { ComponentChild } from "preact";
import type { GameDefinition } from "../../model/definition.js";
import { AnswerView } from "../parts/answer-view.js";
import { CardPicker } from "../parts/card-picker.js";
import { type ExampleList, Examples } from "../parts/examples.js";
import { bound, CheckField, Faults, type Form, TextField } from "../parts/form.js";
import { GameField, useGame } from "../parts/game-field.js";
import { choiceOf, OPENING } from "../state.js";
import { useHeadStart, useJob } from "../work/use-job.js";

const EXAMPLES: ExampleList<"hold"> = {
  "Break a straight?": OPENING.hold,
  "Low pair or flush draw?": { game: "jacks-or-better", cards: "4s 4h 7h 9h Qh" },
  "Two wild deuces": { game: "deuces-wild", cards: "2s 2h 6c 7c Kd" },
  "Playing for a flush": { game: "poker", cards: "2s 7s 9s 9h Kd", aim: "rule >= Flush" },
};

const hasNoBoard = ({ board }: GameDefinition): boolean => board === 0;

export function HoldTab({ form }: { form: Form<"hold"> }): ComponentChild {
  const choice = choiceOf(form.fields.game, form.file);
  const game = useGame(form);
  const holds = useJob("main", "hold", { ...form.fields, ...choice });
  const hasRedraw = Boolean(game?.definition.redraw);
  const payTable = useJob("side", "payTable", useHeadStart(holds) && hasRedraw ? choice : undefined);
  const cards = bound(form, "cards");
  return (
    <div class="beside">
      <Examples form={form} list={EXAMPLES} />
      <div class="form">
        <Faults value={[holds.fault]}>
          <GameField form={form} suits={hasNoBoard} />
          {/* Above its field, whose complaints would move it about under the finger. */}
          {game && <CardPicker {...cards} label="Pick your hand" deck={game.deck} room={game.definition.handSize} />}
          <TextField
            {...cards}
            label="Your hand"
            actions={
              <button type="button" onClick={() => form.set({ cards: "" })}>
                Clear
              </button>
            }
          />
          <TextField {...bound(form, "aim")} label="Play for" flag="--aim" placeholder="the score" />
          <CheckField {...bound(form, "all")} label="Show every hold" flag="--all" />
        </Faults>
      </div>
      <div class="answers">
        <AnswerView label="Best holds" job={holds} />
        {hasRedraw && <AnswerView label="Pay table" job={payTable} />}
      </div>
    </div>
  );
}
