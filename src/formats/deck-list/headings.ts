/** Headings of cards that are not in the deck that is drawn from. */
export const ASIDE =
  /^(?:sb|side(?: ?board| deck)?|maybe(?: ?board)?|considering|commanders?|companions?|extra(?: deck)?)(?: cards?)?$/i;
export const MAIN = /^(?:main(?: ?board| ?deck)?|deck(?: ?list)?|cards?|(?:card )?name)(?: cards)?$/i;
export const CARD_TYPE =
  /^(?:(?:other )?spell|land|creature|instant|sorcer(?:y|ie)|artifact|enchantment|planeswalker|battle|pok[eé]mon|trainer|energ(?:y|ie)|monster|trap)s?(?: (?:cards?|(?:and|&) \S+))?$/i;
/** Unlike "Commander" or "Extra", these are never the name of a card. */
export const BOARD = /^(?:side|maybe|main|extra) ?(?:board|deck)(?: cards)?$/i;

export function isUsualHeading(name: string): boolean {
  return [ASIDE, MAIN, CARD_TYPE].some((form) => form.test(name));
}

/** "Total", "Subtotal:" or "Lands total", but not the card "Total War". */
export function isTotal(name: string): boolean {
  const rest = name.replace(/(?:grand |sub[ -]?|in )?totals?|합계/i, "");
  const subject = rest.replace(/:$/, "").trim();
  return rest !== name && (subject === "" || isUsualHeading(subject));
}
