import type { ComponentChild } from "preact";
import { unlessRefused } from "../../basics/errors.js";
import { faceOf } from "../../formats/write/card-face.js";
import { cardNames, parseCards } from "../../model/cards.js";
import { type Card, cardOf, type Deck } from "../../model/deck.js";
import { ButtonGrid } from "./button-grid.js";

export interface PickerProps {
  label: string;
  deck: Deck;
  /** The most cards. One more pushes the first out. */
  room: number;
  /** Other fields' text. The cards that they use up are dimmed. */
  others?: string[];
  value: string;
  onChange: (text: string) => void;
}

/** The whole deck, a suit to a row, as another way to type cards. */
export function CardPicker({ label, deck, room, others = [], value, onChange }: PickerProps): ComponentChild {
  const cardsIn = (text: string): Card[] => unlessRefused(() => parseCards(deck, text)) ?? [];
  const [picked, taken] = [cardsIn(value), others.flatMap(cardsIn)];
  const { suits, ranks, jokers } = deck.definition;
  const cards = [
    ...suits.flatMap((_, suit) => ranks.map((_, rank) => cardOf(deck, rank, suit))),
    ...(jokers > 0 ? [deck.joker] : []),
  ];
  const copiesOf = (card: Card, among = picked): number => among.filter((other) => other === card).length;
  const toggled = (card: Card): Card[] =>
    copiesOf(card) < Math.min(room, deck.copies[card])
      ? [...picked, card].slice(-room)
      : picked.filter((other) => other !== card);
  const buttons = cards.map((card) => {
    const { rank, suit, tint } = faceOf(deck, card);
    return {
      content: (
        <>
          <b>{rank}</b>
          {copiesOf(card) > 1 ? `${suit}×${copiesOf(card)}` : suit}
        </>
      ),
      class: copiesOf(card, taken) < deck.copies[card] ? tint : `${tint} taken`,
      pressed: copiesOf(card) > 0,
      press: () => onChange(cardNames(deck, toggled(card)).join(" ")),
    };
  });
  return <ButtonGrid label={label} class="deck" columns={ranks.length} buttons={buttons} />;
}
