import { suggestion } from "../basics/nearest.js";
import { counted, folded, quoted } from "../basics/words.js";
import { compileDeck, type Deck, isWild, LOW_ACE, suitOf } from "./deck.js";
import { type GameDefinition, GameError, type RuleDefinition } from "./definition.js";
import { compileRule, isCatchAll, parsePattern, type Rule, someAssignment } from "./rule.js";

/** The name of a hand that matches no rule. Its rule number is `game.rules.length`, after all the others. */
export const NOTHING = "Nothing";

export interface Game {
  definition: GameDefinition;
  deck: Deck;
  handSize: number;
  rules: Rule[];
  /** The rules have no scores: an earlier one beats a later one. */
  ranked: boolean;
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

  const patterns = definition.rules.map(({ pattern }, index) => parsePattern(pattern, ["rules", index, "pattern"]));
  const tieBreakers = Math.max(...patterns.map(({ letters, kickers }) => letters.length + kickers));
  const rules = definition.rules.map((rule, index) =>
    compileRule(deck, rule, ["rules", index], { place: patterns.length - index, tieBreakers }),
  );
  if (!rules.some((rule) => rule.size <= handSize && deckCanMatch(deck, rule))) {
    const shortest = Math.min(...rules.map(({ size }) => size));
    const cause = shortest > handSize ? `: the shortest pattern has ${shortest}` : " from this deck";
    throw new GameError(["rules"], `no rule can come up in a hand of ${counted(handSize, "card")}${cause}`);
  }
  const namesake = rules.findIndex(({ name }) => folded(name) === folded(NOTHING));
  if (namesake >= 0 && !rules.some((rule) => rule.size <= handSize && isCatchAll(rule))) {
    throw new GameError(["rules", namesake, "name"], `"${NOTHING}" already names the hands that match no rule`);
  }
  return { definition, deck, handSize, rules, ranked: definition.rules[0].score === undefined };
}

export function ruleName(game: Pick<GameDefinition, "rules"> | Game, rule: number): string {
  return game.rules[rule]?.name ?? NOTHING;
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
    return lacking.reduce((sum, cards) => sum + cards, 0) <= wilds;
  });
}
