import { sum } from "../basics/combinatorics.js";
import { decimalValue } from "../basics/decimal.js";
import { suggestion } from "../basics/nearest.js";
import { counted, folded, quoted } from "../basics/words.js";
import { compileDeck, type Deck, isWild, LOW_ACE, rankName, rankNamed, suitOf } from "./deck.js";
import { type GameDefinition, GameError, NOTHING, type RuleDefinition } from "./definition.js";
import { type Formula, withDecimals } from "./formula.js";
import { compileLets } from "./game-lets.js";
import { someAssignment } from "./letter-ranks.js";
import { LIMITS } from "./limits.js";
import type { Quantity } from "./questions/quantity.js";
import { compileRule, formulaOf, isCatchAll, parseRulePattern, type Rule, rankedFormula } from "./rule.js";
import { usedCards } from "./use.js";

export { NOTHING };

export interface Game {
  definition: GameDefinition;
  deck: Deck;
  handSize: number;
  rules: Rule[];
  lets: Map<string, Quantity>;
  /** The rules have no scores: an earlier one beats a later one. */
  ranked: boolean;
  /** The most that any rule's score has. */
  decimals: number;
  /** The sizes of a hand's piles, in the order in which it is typed: one, or the own cards and the board. */
  piles: number[];
  /** For a game that was changed as it was loaded: what it was, and the settings that changed it. */
  changed?: { base: GameDefinition; settings: string[] };
}

/** Checks what a definition means (the game file's schema has checked its shape), and prepares it for the scorer. */
export function compileGame(definition: GameDefinition): Game {
  const { handSize, board } = definition;
  const deck = compileDeck(definition.deck);
  if (handSize > deck.cards.length) {
    throw new GameError(["handSize"], `a hand of ${handSize} is larger than the deck of ${deck.cards.length} cards`);
  }
  if (board > handSize) throw new GameError(["board"], `expected at most the hand's ${handSize} cards, not ${board}`);
  assertAllOrNoneScored(definition.rules);
  assertNames(definition.rules);
  const ranked = definition.rules[0].score === undefined;
  if (definition.tieBreak === "low" && !ranked) {
    const problem = "this is for ranked games; where rules have scores, give the letters negative weights";
    throw new GameError(["tieBreak"], problem);
  }

  const uses = definition.rules.map(({ use }, index) =>
    usedCards(definition, use ?? definition.use, use === undefined ? ["use"] : ["rules", index, "use"]),
  );
  if (handSize > LIMITS.handSize && definition.rules.some(({ pattern }, index) => pattern && !uses[index])) {
    const problem = `expected a whole number from 1 to ${LIMITS.handSize}, not ${handSize}; that takes "use" on every rule with a pattern`;
    throw new GameError(["handSize"], problem);
  }
  const hasTwoPiles = [...uses, usedCards(definition, definition.use, ["use"])].some((use) => use?.length === 2);
  const piles = hasTwoPiles ? [handSize - board, board] : [handSize];
  const context = { deck, piles: hasTwoPiles ? PILE_NAMES : [""], use: undefined, handSize, lets: definition.let };
  const lets = compileLets(definition, context);
  const contexts = uses.map((use) => ({ ...context, use }));
  const formulas = ranked
    ? rankedFormulas(definition)
    : definition.rules.map((rule, index) => formulaOf(contexts[index], rule, ["rules", index]));
  const decimals = Math.max(...formulas.map((formula) => formula.decimals));
  const rules = definition.rules.map((rule, index) => {
    const formula = withDecimals(formulas[index], decimals);
    if (decimals > 0 && formula.bound >= 1e15)
      throw new GameError(["rules", index, "score"], "with the game's decimals, this may pass 15 digits");
    return compileRule(contexts[index], rule, ["rules", index], formula);
  });
  if (!rules.some((rule) => rule.size <= handSize && deckCanMatch(deck, rule))) {
    const shortest = Math.min(...rules.map(({ size }) => size));
    const instead = `shorten the patterns in a game file of your own, or ask odds about ${counted(handSize, "card")}`;
    const cause = shortest > handSize ? `: the shortest pattern has ${shortest}; ${instead}` : " from this deck";
    throw new GameError(["rules"], `no rule can come up in a hand of ${counted(handSize, "card")}${cause}`);
  }
  const namesake = rules.findIndex(({ name }) => folded(name) === folded(NOTHING));
  if (namesake >= 0 && !rules.some((rule) => rule.size <= handSize && isCatchAll(rule))) {
    throw new GameError(["rules", namesake, "name"], `"${NOTHING}" already names the hands that match no rule`);
  }
  const game = { definition, deck, handSize, rules, lets, ranked, decimals, piles };
  if (definition.splitLow !== undefined) lowRanks(game);
  return game;
}

/** In a game whose `use` tells them apart. */
export const PILE_NAMES = ["own", "board"];

export const LOW_CARDS = 5;

/** With `splitLow`, the ranks that a low hand may have, from the ace up. Refuses a game in which nobody can have one. */
export function lowRanks({ definition, deck, handSize }: Game): number[] {
  const use = usedCards(definition, definition.use, ["use"]);
  const top = deck.rankCount - 1;
  const hasAce = definition.deck.aceLow || folded(rankName(deck, top)) === "a";
  const order = [...deck.values.keys()].map((rank) => (hasAce ? (rank + top) % deck.rankCount : rank));
  const low = order.slice(0, order.indexOf(rankNamed(deck.spellings, definition.splitLow!, ["splitLow"])) + 1);
  if (Math.min(low.length, use ? sum(use) : handSize) >= LOW_CARDS) return low;
  const cause = low.length < LOW_CARDS ? `there are only ${low.length} up to this one` : "a hand here uses fewer cards";
  throw new GameError(["splitLow"], `a low is five different ranks, and ${cause}`);
}

function rankedFormulas({ rules, tieBreak }: GameDefinition): Formula[] {
  const patterns = rules.map(({ pattern }, index) => parseRulePattern(pattern, ["rules", index, "pattern"]));
  const tieBreakers = patterns.map(({ letters, kickers }) => letters.length + kickers);
  return tieBreakers.map((count, index) =>
    rankedFormula(rules.length - index, count, Math.max(...tieBreakers), tieBreak === "low"),
  );
}

export function ruleName(game: Pick<GameDefinition, "rules"> | Game, rule: number): string {
  return game.rules[rule]?.name ?? NOTHING;
}

/** Whether each rule has one fixed score. */
export function isPayTable({ ranked, rules }: Game): boolean {
  return !ranked && rules.every(({ formula, letters }) => !formula && letters.every(({ weight }) => weight === 0));
}

/**
 * Whether a pay table with this mean score reads as the return on a bet of 1: the bet can be lost, and is not doubled on
 * average. A game file does not say, and any other fixed scores are just points.
 */
export function isBet(game: Game, meanScore: number): boolean {
  const canLose = !game.rules.some(isCatchAll) || game.rules.some((_, rule) => payOf(game, rule) < 1);
  return isPayTable(game) && canLose && meanScore < 2;
}

/** In a pay table, what a rule pays. Nothing pays 0. */
export function payOf({ rules, decimals }: Game, rule: number): number {
  return decimalValue({ digits: rules[rule]?.constant ?? 0, decimals });
}

function assertAllOrNoneScored(rules: RuleDefinition[]): void {
  const unscored = rules.findIndex(({ score }) => score === undefined);
  if (unscored >= 0 && rules.some(({ score }) => score !== undefined)) {
    const problem = `${quoted(rules[unscored].name)} has no score; give one to every rule, or to none`;
    throw new GameError(["rules", unscored, "score"], problem);
  }
}

function assertNames(rules: RuleDefinition[]): void {
  const owners = new Map<string, number>();
  for (const [index, { name, aliases = [] }] of rules.entries()) {
    for (const [place, text] of [name, ...aliases].entries()) {
      const owner = owners.get(folded(text)) ?? index;
      if (owner !== index) {
        const path = ["rules", index, place === 0 ? "name" : "aliases"];
        throw new GameError(path, `${quoted(text)} is repeated: it already names rule ${owner + 1}`);
      }
      owners.set(folded(text), index);
    }
  }
  for (const [index, { partOf }] of rules.entries()) {
    const others = rules.filter((_, other) => other !== index).map(({ name }) => name);
    if (partOf !== undefined && !others.includes(partOf)) {
      const problem = `${quoted(partOf)} is not another rule of the game; ${suggestion(partOf, others)}`;
      throw new GameError(["rules", index, "partOf"], problem);
    }
  }
}

function deckCanMatch(deck: Deck, rule: Rule): boolean {
  const wilds = deck.cards.filter((card) => isWild(deck, card)).length;
  // Suits are alike in a whole deck, so the first stands for any.
  const usable = deck.cards.filter((card) => !isWild(deck, card) && (!rule.suited || suitOf(deck, card) === 0));
  if (usable.length + wilds < rule.size) return false;
  const supply = deck.values.map((_, rank) => usable.filter((card) => deck.faces[card] === rank).length);
  return someAssignment(deck, rule, (ranks) => {
    const lacking = rule.letters.map(({ cards }, index) =>
      Math.max(0, cards - supply[ranks[index] === LOW_ACE ? deck.rankCount - 1 : ranks[index]]),
    );
    return sum(lacking) <= wilds;
  });
}
