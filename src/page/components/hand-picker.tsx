import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import { unlessRefused } from "../../basics/errors.js";
import { parseCards } from "../../model/cards.js";
import { chartOf, kindName } from "../../model/ranges/kinds.js";
import type { RangeGame } from "../../model/ranges/range.js";
import { parseWeights, rangeText, weightsOfKind, withKind } from "../range-text.js";
import { ButtonGrid, type GridButton } from "./button-grid.js";
import { CardPicker, type PickerProps } from "./card-picker.js";

/** A solver's export of every hand is shorter. More is left to the worker, since reading it would hold up typing. */
const LONGEST_CHARTED = 30_000;

/** The deck or, for two own cards, the range chart. It opens on the one that suits the text. */
export function HandPicker(props: PickerProps & { game: RangeGame }): ComponentChild {
  const { label, deck, room, value, onChange } = props;
  const [chosen, setChosen] = useState<{ isRange: boolean; value: string }>();
  const cards = unlessRefused(() => parseCards(deck, value));
  if (room !== 2) return <CardPicker {...props} label={`Cards for ${label}`} />;

  const isRange = chosen?.value === value ? chosen.isRange : !cards || cards.length === 0 || cards.length > room;
  const pick = (text: string): void => {
    setChosen({ isRange, value: text });
    onChange(text);
  };
  const modeButton = (title: string, wantsRange: boolean): ComponentChild => (
    <button
      type="button"
      aria-pressed={isRange === wantsRange}
      onClick={() => setChosen({ isRange: wantsRange, value })}
    >
      {title}
    </button>
  );
  return (
    <>
      <div class="buttons" role="group" aria-label="Pick">
        {modeButton("Range", true)}
        {modeButton("Cards", false)}
        <button type="button" onClick={() => pick("")}>
          Clear
        </button>
      </div>
      {isRange ? (
        <RangeChart {...props} onChange={pick} />
      ) : (
        <CardPicker {...props} label={`Cards for ${label}`} onChange={pick} />
      )}
    </>
  );
}

function RangeChart({ label, game, deck, value, onChange }: PickerProps & { game: RangeGame }): ComponentChild {
  const weights = useMemo(() => parseWeights(game, value.length > LONGEST_CHARTED ? "" : value), [game, value]);
  const buttons = chartOf(deck)
    .flat()
    .map((kind): GridButton => {
      const kindWeights = weightsOfKind(deck, weights, kind);
      const isWhole = kindWeights.length > 0 && kindWeights.every((weight) => weight === 1);
      return {
        content: kindName(deck, kind),
        class: kind.suits === "" ? "pair-of-ranks" : undefined,
        pressed: isWhole || (kindWeights.some(Boolean) && "mixed"),
        press: () => onChange(rangeText(game, withKind(deck, weights, kind, isWhole ? 0 : 1))),
      };
    });
  return <ButtonGrid label={`Range for ${label}`} class="ranges" columns={deck.rankCount} buttons={buttons} />;
}
