import type { ComponentChild } from "preact";
import { faceOf } from "../../formats/write/card-face.js";
import { cardNames } from "../../model/cards.js";
import { type Card, cardOf, type Deck } from "../../model/deck.js";
import { readCards } from "../picked-text.js";
import { ButtonGrid, type GridButton } from "./button-grid.js";

export interface PickerProps {
  label: string;
  deck: Deck;
  /** The most cards. One more pushes the first out. */
  room: number;
  /** The cards that other fields use up. */
  taken?: Card[];
  value: string;
  onChange: (text: string) => void;
}

/** The whole deck, a suit to a row, as another way to type cards. */
export function CardPicker(props: PickerProps & { isLocked?: boolean }): ComponentChild {
  const { label, deck, room, taken = [], value, onChange, isLocked } = props;
  const { cards: picked, rest } = readCards(deck, isLocked ? "" : value);
  const { suits, ranks, jokers } = deck.definition;
  const cards = [
    ...suits.flatMap((_, suit) => ranks.map((_, rank) => cardOf(deck, rank, suit))),
    ...(jokers > 0 ? [deck.joker] : []),
  ];
  const copiesOf = (card: Card, among: Card[]): number => among.filter((other) => other === card).length;
  const copiesLeft = (card: Card): number => deck.copies[card] - copiesOf(card, taken);
  const toggled = (hand: Card[], card: Card): Card[] =>
    copiesOf(card, hand) < Math.min(room, copiesLeft(card))
      ? [...hand, card].slice(hand.length < room ? 0 : 1)
      : hand.filter((other) => other !== card);
  const onPress = (places: number[]): void => {
    const hand = places.reduce((soFar, place) => toggled(soFar, cards[place]), picked);
    onChange([...cardNames(deck, hand), ...rest].join(" "));
  };
  const buttons = cards.map((card): GridButton => {
    const { rank, suit, tint } = faceOf(deck, card);
    const copies = copiesOf(card, picked);
    return {
      content: (
        <>
          <b>{rank}</b>
          {copies > 1 ? `${suit}×${copies}` : suit}
        </>
      ),
      class: tint,
      pressed: copies > 0,
      isDisabled: isLocked || (copies === 0 && copiesLeft(card) <= 0),
    };
  });
  return <ButtonGrid label={label} class="deck" columns={ranks.length} buttons={buttons} onPress={onPress} />;
}
