import type { ComponentChild } from "preact";
import { AnswerView } from "../components/answer-view.js";
import { bindField, FaultContext, type Form, TextField } from "../components/form.js";
import { GameField } from "../components/game-field.js";
import { StopButtons } from "../components/stop-buttons.js";
import { gameChoiceOf } from "../state.js";
import { useJob, useSideJobDelay } from "../use-job.js";

const SIZES = ["100", "10k", "1M", "100M", "10B"];

export function GameTab({ form }: { form: Form<"game"> }): ComponentChild {
  const choice = gameChoiceOf(form.fields.game, form.file);
  const exact = useJob("main", "exact", choice);
  const mayDeal = useSideJobDelay(exact);
  const simulation = useJob("background", "simulation", mayDeal ? { ...form.fields, ...choice } : undefined);
  const newSeed = (): void => form.set({ seed: String(Math.floor(1e6 * Math.random())) });
  return (
    <FaultContext value={[exact.fault, simulation.fault]}>
      <div class="halves">
        <div class="form">
          <GameField form={form} />
        </div>
        <AnswerView label="Exact table" job={exact} />
        <div class="form">
          <div class="pair">
            <TextField {...bindField(form, "hands")} flag="-n" placeholder="1M" />
            <TextField
              {...bindField(form, "seed")}
              flag="--seed"
              placeholder="cardstats"
              actions={
                <button type="button" aria-label="New seed" onClick={newSeed}>
                  New
                </button>
              }
            />
          </div>
          <div class="buttons" role="group" aria-label="Dealing">
            {SIZES.map((hands) => (
              <button type="button" aria-pressed={hands === form.fields.hands} onClick={() => form.set({ hands })}>
                {hands}
              </button>
            ))}
            <StopButtons job={simulation} again="Deal again" />
          </div>
        </div>
        <AnswerView label="Simulation" job={simulation} hasOwnStop />
      </div>
    </FaultContext>
  );
}
