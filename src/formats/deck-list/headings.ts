// The headings that deck builders use. Beside English are the other languages of Magic Arena.

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})(?: cards?)?$`, "i");
}

const COMMANDERS = [
  "commanders?|commandant|comandante|kommandeur|командир|統率者|커맨더|사령관|指挥官|指揮官",
  "companions?|compagnon?|compañero|companheiro|gefährte|спутник|相棒|단짝|동료|行侣|行侶",
];
const SIDEBOARDS = [
  "sb|side(?: ?board| deck)?|réserve|reserva|banquillo",
  "сайдборд|доп(?:\\.|олнительная) колода|резерв|サイド(?:ボード|デッキ)?|사이드(?: ?보드| ?덱)?|备牌|備牌",
];
const SECOND_DECKS = "(?:extra|material|(?:digi-?)?egg|rune|resource|ride|don!*) ?deck|arena cards";

export const MAIN = anyOf(
  "main(?: ?board| ?deck)?|deck(?: ?list)?|cards?|(?:card )?name",
  "mazo|mazzo|baralho|колода|(?:メイン)?デッキ|メイン(?:ボード)?|(?:메인 ?)?덱|套牌",
);
/** Cards that are never drawn. */
export const LEFT_OUT = anyOf(
  ...COMMANDERS,
  ...SIDEBOARDS,
  SECOND_DECKS,
  "(?:maybe|acquire)(?: ?board| list)?|considering|extra",
);
/** Or a companion: a section that never has more than a card or two. */
export const COMMANDER = anyOf(...COMMANDERS);
export const SIDEBOARD = anyOf(...SIDEBOARDS);
/** Unlike "Commander" or "Extra", these are never the name of a card. */
export const BOARD = anyOf("(?:side|maybe|main|extra) ?(?:board|deck)", SECOND_DECKS);

/** The card or two that a player starts with. */
export const LEADER = anyOf("leaders?|hero|legend|identity|avatar|investigator|oathbreaker");
/** Cards that start outside the deck in one game, and are drawn in another. */
export const PERHAPS_LEFT_OUT = anyOf(
  "heroes|(?:equipment|weapon|base|champion|battlefield|rune|material|token|(?:digi-?)?egg|signature spell)s?",
  "weapons? ?(?:/|&|and) ?equipment|inventory|don!*|attractions|stickers|planes|schemes|contraptions",
);
export const CARD_TYPE =
  /^(?:(?:other )?spell|land|creature|instant|sorcer(?:y|ie)|artifact|enchantment|planeswalker|battle|pok[eé]mon|trainer|energ(?:y|ie)|monster|trap)s?(?: (?:cards?|(?:and|&) \S+))?$/i;
export const BASIC_LAND = /^(?:snow-covered )?(?:plains|island|swamp|mountain|forest|wastes)$/i;

/** The deck itself, or a part that is surely outside it. */
export function isZone(name: string): boolean {
  return MAIN.test(name) || LEFT_OUT.test(name);
}

export function isUsualHeading(name: string): boolean {
  return [LEFT_OUT, MAIN, CARD_TYPE, LEADER, PERHAPS_LEFT_OUT].some((form) => form.test(name));
}

/** "Total", "Subtotal:" or "Lands total", but not the card "Total War". */
export function isTotal(name: string): boolean {
  const rest = name.replace(/(?:grand |sub[ -]?|in )?totals?|합계/i, "");
  const subject = rest.replace(/:$/, "").trim();
  return rest !== name && (subject === "" || isZone(subject) || CARD_TYPE.test(subject));
}
