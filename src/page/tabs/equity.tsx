import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { GameDefinition } from "../../model/definition.js";
import { AnswerView } from "../parts/answer-view.js";
import { CardPicker } from "../parts/card-picker.js";
import { type ExampleList, Examples } from "../parts/examples.js";
import { bound, Faults, type Form, TextField } from "../parts/form.js";
import { GameField, useGame } from "../parts/game-field.js";
import { choiceOf, OPENING, playersIn } from "../state.js";
import { useJob } from "../work/use-job.js";

const EXAMPLES: ExampleList<"equity"> = {
  "A coin flip": OPENING.equity,
  "Omaha hi-lo": { game: "omaha-hilo", players: "As2s3h4h\nAd2dKcKh" },
};

const hasNoRedraw = ({ redraw }: GameDefinition): boolean => !redraw;

export function EquityTab({ form }: { form: Form<"equity"> }): ComponentChild {
  const { fields } = form;
  const job = useJob("main", "equity", { ...fields, ...choiceOf(fields.game, form.file) });
  const game = useGame(form);
  const players = playersIn(fields.players);
  const setPlayers = (hands: string[], typedIn?: string): void => form.set({ players: hands.join("\n") }, typedIn);
  const seats = players.map((value, seat) => ({
    label: `Player ${seat + 1}`,
    value,
    onChange: (hand: string) => setPlayers(players.with(seat, hand), `player ${seat}`),
  }));
  const board = { ...bound(form, "board"), label: "Board" };
  const hasBoard = game?.definition.board !== 0;
  /** The label of the field that the picker fills. */
  const [picked, setPicked] = useState("Player 2");
  const targets = hasBoard ? [...seats, board] : seats;
  const target = targets.find(({ label }) => label === picked) ?? seats[0];
  return (
    <div class="beside">
      <Examples form={form} list={EXAMPLES} />
      <div class="form">
        <Faults value={[job.fault]}>
          <GameField form={form} suits={hasNoRedraw} />
          {seats.map((seat, line) => (
            <TextField
              {...seat}
              name="players"
              line={line}
              placeholder="any hand"
              onFocus={() => setPicked(seat.label)}
              actions={
                <>
                  {seats.length > 2 && (
                    <button
                      type="button"
                      aria-label={`Remove ${seat.label}`}
                      onClick={() => setPlayers(players.toSpliced(line, 1))}
                    >
                      ✕
                    </button>
                  )}
                  {line === seats.length - 1 && (
                    <button type="button" onClick={() => setPlayers([...players, ""])}>
                      Add a player
                    </button>
                  )}
                </>
              }
            />
          ))}
          <div class="pair">
            {(hasBoard || fields.board !== "") && (
              <TextField {...board} flag="--board" placeholder="none yet" onFocus={() => setPicked(board.label)} />
            )}
            <TextField {...bound(form, "dead")} label="Dead cards" flag="--dead" placeholder="none" />
          </div>
        </Faults>
        {game && (
          <div class="picker">
            <div class="buttons" role="group" aria-label="Pick for">
              {targets.map(({ label }) => (
                <button type="button" aria-pressed={label === target.label} onClick={() => setPicked(label)}>
                  {label}
                </button>
              ))}
            </div>
            <CardPicker
              {...target}
              label={`Cards for ${target.label}`}
              deck={game.deck}
              room={target === board ? game.definition.board : game.definition.handSize - game.definition.board}
            />
          </div>
        )}
      </div>
      <div class="answers">
        <AnswerView label="Answer" job={job} />
      </div>
    </div>
  );
}
