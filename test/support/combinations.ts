// Melds and runs as their definitions say, by trying everything.

export interface PlainCard {
  name: string;
  /** From 0; undefined for a joker. */
  rank?: number;
  suit?: string;
  isWild: boolean;
}

export interface PlainDeck {
  ranks: number;
  aceLow: boolean;
  wrap: boolean;
}

export function setsOf<Item>(items: Item[]): Item[][] {
  return items.reduce<Item[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
}

/** Every run of so many ranks, lowest first. */
export function runsOf({ ranks, aceLow, wrap }: PlainDeck, length: number): number[][] {
  const starts = Array.from({ length: length > ranks ? 0 : ranks }, (_, start) => start);
  return starts
    .filter((start) => wrap || start + length <= ranks || (aceLow && start === ranks - 1))
    .map((start) => Array.from({ length }, (_, step) => (start + step) % ranks));
}

export function isMeld(deck: PlainDeck, cards: PlainCard[]): boolean {
  const naturals = cards.filter(({ isWild }) => !isWild);
  const ranks = new Set(naturals.map(({ rank }) => rank!));
  if (cards.length < 3 || ranks.size <= 1) return cards.length >= 3;
  if (ranks.size < naturals.length || new Set(naturals.map(({ suit }) => suit)).size > 1) return false;
  return runsOf(deck, cards.length).some((run) => [...ranks].every((rank) => run.includes(rank)));
}

export function deadwoodOf(deck: PlainDeck, cards: PlainCard[], valueOf: (card: PlainCard) => number): number {
  if (cards.length === 0) return 0;
  const [first, ...rest] = cards;
  const afterMelds = setsOf([...rest.keys()])
    .filter((places) => isMeld(deck, [first, ...places.map((place) => rest[place])]))
    .map((places) =>
      deadwoodOf(
        deck,
        rest.filter((_, place) => !places.includes(place)),
        valueOf,
      ),
    );
  return Math.min(valueOf(first) + deadwoodOf(deck, rest, valueOf), ...afterMelds);
}

export function longestRun(deck: PlainDeck, cards: PlainCard[]): number {
  const isHeld = (rank: number) => cards.some((card) => card.rank === rank);
  let length = deck.ranks;
  while (length > 0 && !runsOf(deck, length).some((run) => run.every(isHeld))) length--;
  return length;
}
