import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import { chartOf, kindName } from "../../model/ranges/kinds.js";
import type { RangeGame } from "../../model/ranges/range.js";
import { isCondition, readCards, readWeights } from "../picked-text.js";
import { rangeText, type Weights, weightsOfKind, withKind } from "../range-text.js";
import { ButtonGrid, type GridButton } from "./button-grid.js";
import { CardPicker, type PickerProps } from "./card-picker.js";

type Props = PickerProps & { game: RangeGame };

/** The deck or, for two own cards, the range chart. It opens on the one that suits the text. */
export function HandPicker(props: Props): ComponentChild {
  const { label, deck, room, value, onChange } = props;
  const [chosen, setChosen] = useState<{ isRange: boolean; value: string }>();
  const { cards, rest } = readCards(deck, value);
  const isCards = !isCondition(value) && cards.length > 0 && cards.length <= room;
  const isRange = room === 2 && (value === "" || chosen?.value === value ? (chosen?.isRange ?? true) : !isCards);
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
  // A list of whole hands, such as "AsKs,QhQd", reads as cards too.
  const isLocked = !isCards && (rest.length > 0 || (cards.length > room && value.includes(",")));
  return (
    <>
      {room === 2 && (
        <div class="buttons" role="group" aria-label="Pick">
          {modeButton("Range", true)}
          {modeButton("Cards", false)}
        </div>
      )}
      {isRange ? (
        <RangeChart {...props} onChange={pick} />
      ) : (
        <CardPicker {...props} label={`Cards for ${label}`} onChange={pick} isLocked={isLocked} />
      )}
      {!isRange && isLocked && <LockNotice label={label} />}
    </>
  );
}

function RangeChart({ label, game, deck, value, onChange }: Props): ComponentChild {
  const read = useMemo(() => readWeights(game, value), [game, value]);
  const weights: Weights = read?.weights ?? new Map();
  const kinds = chartOf(deck).flat();
  const buttons = kinds.map((kind): GridButton => {
    const kindWeights = weightsOfKind(deck, weights, kind);
    const isWhole = kindWeights.length > 0 && kindWeights.every((weight) => weight === 1);
    return {
      content: kindName(deck, kind),
      class: kind.suits === "" ? "pair-of-ranks" : undefined,
      pressed: isWhole || (kindWeights.some(Boolean) && "mixed"),
      isDisabled: !read,
    };
  });
  const onPress = (places: number[]): void => {
    const changed = places.reduce(
      (soFar, place) => withKind(deck, soFar, kinds[place], buttons[place].pressed === true ? 0 : 1),
      weights,
    );
    onChange([rangeText(game, changed), ...read!.rest].filter(Boolean).join());
  };
  return (
    <>
      <ButtonGrid
        label={`Range for ${label}`}
        class="ranges"
        columns={deck.rankCount}
        buttons={buttons}
        onPress={onPress}
      />
      {!read && <LockNotice label={label} />}
    </>
  );
}

function LockNotice({ label }: { label: string }): ComponentChild {
  return <p class="hint">A pick would replace what is typed for {label}. Clear it first.</p>;
}
