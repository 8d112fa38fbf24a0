import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { unlessRefused } from "../../basics/errors.js";
import { parseCards } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { GameDefinition } from "../../model/definition.js";
import { AnswerView } from "../components/answer-view.js";
import { CardPicker } from "../components/card-picker.js";
import { type ExampleList, Examples, Reference } from "../components/examples.js";
import { bindField, FaultContext, type Form, focusField, SelectField, TextField } from "../components/form.js";
import { GameField } from "../components/game-field.js";
import { HandPicker } from "../components/hand-picker.js";
import { PickerFrame } from "../components/picker-frame.js";
import { DEFAULTS, gameChoiceOf, splitPlayers } from "../state.js";
import { useJob } from "../use-job.js";

export const EXAMPLES: ExampleList<"equity"> = {
  "A draw against a range": DEFAULTS.equity,
  "A coin flip": { game: "holdem", players: "As Ks\nQh Qd" },
  "Outs on the flop": { game: "holdem", players: "Ah Kh\nQs Qd", board: "2h 7h 9c", by: "next" },
  "Two ranges": { game: "holdem", players: "TT+,AQs+,A5s:0.5\n22+,ATs+,KQ", board: "Kh 7h 2d" },
  "Every hand on a flop": { game: "holdem", players: "random\nrandom", board: "Kh 7h 2d", by: "hand" },
  "Aces against three": { game: "holdem", players: "As Ah\n\n\n" },
  "Omaha hi-lo": { game: "omaha-hilo", players: "As 2s 3h 4h\nAd 2d Kc Kh" },
};

const NOTATION: [string, string][] = [
  ["As Ks", "Those very cards"],
  ["QQ, AKs, AKo, AK", "A pair; suited; offsuit; both"],
  ["TT+, ATs+", "The pair, or lower card, rises"],
  ["QQ-88, A9s-A6s", "From one to the other"],
  ["A*, AxKx, AA**", "A star is any card; x is one suit"],
  ["TT+!AA", "The first without the second"],
  ["15%", "The best, against a random hand"],
  ["A5s:0.5, A5s:50%", "Played half the time"],
  ["random", "Any hand, in any game"],
  ["where A >= 2", "A condition, as under Odds"],
];

const SPLITS: [string, string][] = [
  ["", "The hands they end with"],
  ["hand", "Player 1's equity by hand"],
  ["next", "The outs: by the next card"],
];

const hasNoRedraw = ({ redraw }: GameDefinition): boolean => !redraw;

export function EquityTab({ form }: { form: Form<"equity"> }): ComponentChild {
  const { fields } = form;
  const job = useJob("main", "equity", { ...fields, ...gameChoiceOf(fields.game, form.file) });
  const { game } = form;
  const players = splitPlayers(fields.players);
  const setPlayers = (hands: string[], typedIn?: string): void => form.set({ players: hands.join("\n") }, typedIn);
  /** The button that adds or removes a player may go with the change, and must not take the focus with it. */
  const reseat = (hands: string[], seat: number): void => {
    setPlayers(hands);
    focusField("players", Math.min(seat, hands.length - 1));
  };
  const seats = players.map((value, seat) => ({
    label: `Player ${seat + 1}`,
    value,
    onChange: (hand: string) => setPlayers(players.with(seat, hand), `player ${seat}`),
  }));
  const board = bindField(form, "board");
  const { handSize = 0, board: boardSize = 0 } = game?.definition ?? {};
  const [ownCards, hasBoard] = [handSize - boardSize, !game || boardSize > 0];
  /** The label of the field that the picker fills. */
  const [picked, setPicked] = useState("Player 2");
  const targets = hasBoard ? [...seats, board] : seats;
  const target = targets.find(({ label }) => label === picked) ?? seats[0];
  const cardsIn = (text: string): Card[] => (game && unlessRefused(() => parseCards(game.deck, text))) ?? [];
  // More cards than a player holds are a range, which uses up none.
  const held = seats
    .map((seat) => (seat === target ? [] : cardsIn(seat.value)))
    .filter(({ length }) => length <= ownCards);
  const taken = [...held.flat(), ...(target === board ? [] : cardsIn(fields.board)), ...cardsIn(fields.dead)];
  const targetButtons = (
    <div class="buttons" role="group" aria-label="Pick for">
      {targets.map(({ label }) => (
        <button type="button" aria-pressed={label === target.label} onClick={() => setPicked(label)}>
          {label}
        </button>
      ))}
    </div>
  );
  return (
    <div class="beside">
      <Examples form={form} list={EXAMPLES} />
      <div class="form">
        <FaultContext value={[job.fault]}>
          <GameField form={form} canUse={hasNoRedraw} />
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
                      onClick={() => reseat(players.toSpliced(line, 1), line)}
                    >
                      ✕
                    </button>
                  )}
                  {line === seats.length - 1 && (
                    <button type="button" onClick={() => reseat([...players, ""], line + 1)}>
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
            <TextField {...bindField(form, "dead")} flag="--dead" placeholder="none" />
          </div>
          <SelectField {...bindField(form, "by")} flag="--by" choices={SPLITS} />
        </FaultContext>
        {game && (
          <PickerFrame buttons={targetButtons} onClear={() => target.onChange("")}>
            {target === board ? (
              <CardPicker {...board} label="Cards for the board" deck={game.deck} taken={taken} room={boardSize} />
            ) : (
              <HandPicker key={target.label} {...target} game={game} deck={game.deck} taken={taken} room={ownCards} />
            )}
          </PickerFrame>
        )}
      </div>
      <div class="answers">
        <AnswerView label="Answer" job={job} />
      </div>
      <Reference title="What a range can say" entries={NOTATION} />
    </div>
  );
}
