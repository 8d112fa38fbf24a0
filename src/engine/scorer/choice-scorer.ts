import { lowestBit } from "../../basics/bits.js";
import { EMPTY, Multisets } from "../../basics/multisets.js";
import { faceCount } from "../../model/deck.js";
import { compileTerm, handOf, type TermInput } from "../../model/questions/evaluate.js";
import { measuresOf, type Value } from "../../model/questions/term.js";
import type { Rule } from "../../model/rule.js";
import { choiceKeys } from "./choice-keys.js";
import { Layers } from "./layers.js";
import { RuleSet } from "./matcher.js";
import type { Outcome, OutcomeTable } from "./outcomes.js";
import { packedSuitCounts, SUIT_FLAGS } from "./packed-suit-counts.js";
import { measuresBeyondFaces, readsOnlyFaces, termsOfRules } from "./reads.js";

/** What is remembered is held to about 150 MB. Past that, further kinds of choice are matched afresh each time. */
const MOST_ENTRIES = 1 << 24;
const MOST_SUITED = 1 << 20;

/** It branches on the value of one measure after the other. */
interface SignatureTree {
  signature: number;
  branches: Map<Value, SignatureTree>;
}

/**
 * Scores one choice of cards under the rules that use so many. Matching is slow, so it remembers outcomes by all that
 * they can depend on: the multiset, one suit's multiset, and a _signature_, which numbers the values of the measures
 * that read more than faces. For `distinct(suit) > 1` there are four signatures.
 */
export class ChoiceScorer {
  /** The placed cards that `outcome` scores. */
  readonly chosen: Int32Array;
  readonly ceiling: number;

  private readonly unsuited: RuleSet;
  private readonly suited: RuleSet;
  private readonly multisets: Multisets;
  private readonly layers: Layers;
  /** By placed card. */
  private readonly faces: Uint8Array;
  private readonly suitSteps: Int32Array;
  /** Choices whose cards' weights have the same sum have the same signature. All 0 if that takes too many sums. */
  private readonly keyWeights: Int32Array;
  private readonly suitStart: number;
  /** All the chosen cards, or 0 where neither their faces nor their keys are of use. */
  private readonly cardsToRead: number;
  private readonly measures: ((hand: TermInput) => Value)[];
  /** Signatures, numbered from 1: by that sum where there is one, and by the measures' values. */
  private readonly signatureByKey: Int32Array;
  private readonly signatures: SignatureTree = { signature: 0, branches: new Map() };
  private readonly hand: TermInput;
  /** By signature and then by multiset. */
  private readonly tables: (Int32Array | undefined)[] = [undefined];
  private readonly suitedOutcomes = new Map<number, Outcome>();

  constructor(
    private readonly outcomes: OutcomeTable,
    rules: readonly Rule[],
    size: number,
  ) {
    const { game } = outcomes;
    const { deck, piles } = game;
    const byPlacedCard = (entries: ArrayLike<number>): number[] => piles.flatMap(() => Array.from(entries));
    const unsuitedRules = rules.filter(({ suited }) => !suited);
    const suitedRules = rules.filter(({ suited }) => suited);
    this.chosen = new Int32Array(size);
    this.hand = handOf(this.chosen);
    this.unsuited = new RuleSet(outcomes, unsuitedRules);
    this.suited = new RuleSet(outcomes, suitedRules);
    this.ceiling = Math.max(this.unsuited.ceiling, this.suited.ceiling);
    // Where the signature tells all, one face stands for any, and the tables stay small.
    const readsFaces = rules.some(
      (rule) => rule.size > 0 || measuresOf(termsOfRules([rule])).some((measure) => readsOnlyFaces(game, measure)),
    );
    this.multisets = new Multisets(readsFaces ? faceCount(deck) : 1, size);
    this.layers = new Layers(deck.rankCount);
    this.faces = Uint8Array.from(byPlacedCard(deck.faces), (face) => (readsFaces ? face : 0));
    const enough = Math.min(...suitedRules.map((rule) => rule.size));
    const packed = packedSuitCounts(deck, enough > size ? undefined : enough);
    this.suitSteps = Int32Array.from(byPlacedCard(packed.steps));
    this.suitStart = packed.start;

    const measures = measuresBeyondFaces(game, rules);
    const keys = choiceKeys(game, measures, size);
    this.measures = measures.map(compileTerm);
    this.cardsToRead = readsFaces || keys ? size : 0;
    this.keyWeights = keys?.weights ?? new Int32Array(this.faces.length);
    this.signatureByKey = new Int32Array(keys?.count ?? 0);
  }

  outcome(): Outcome {
    const { chosen, multisets, faces, keyWeights, suitSteps } = this;
    let set = EMPTY;
    let key = 0;
    let suits = this.suitStart;
    let flags = 0;
    for (let index = 0; index < this.cardsToRead; index++) {
      const card = chosen[index];
      set = multisets.add(set, faces[card]);
      key += keyWeights[card];
      // The flags move out of the packed counts, so that ten cards cannot make a nibble overflow.
      suits = (suits + suitSteps[card]) | 0;
      flags |= suits & SUIT_FLAGS;
      suits &= ~SUIT_FLAGS;
    }
    const signature =
      this.signatureByKey.length === 0 ? this.signature() : (this.signatureByKey[key] ||= this.signature());
    const table = this.tables[signature];
    let best = table?.[set] || this.match(this.unsuited, set);
    if (table) table[set] = best;
    for (; flags !== 0; flags &= flags - 1)
      best = this.outcomes.better(best, this.inSuit(lowestBit(flags) - 3, signature, set));
    return best;
  }

  /** The signature of the chosen cards, or 0 if it is new and there is no room for its table. */
  private signature(): number {
    const { measures, hand, tables, multisets } = this;
    let tree = this.signatures;
    for (let index = 0; index < measures.length; index++) {
      const value = measures[index](hand);
      let branch = tree.branches.get(value);
      if (!branch) {
        if (tables.length * (multisets.count + 100 * measures.length) > MOST_ENTRIES) return 0;
        tree.branches.set(value, (branch = { signature: 0, branches: new Map() }));
      }
      tree = branch;
    }
    return (tree.signature ||= tables.push(new Int32Array(multisets.count)) - 1);
  }

  private inSuit(nibble: number, signature: number, whole: number): Outcome {
    const { multisets, suitedOutcomes } = this;
    let set = EMPTY;
    for (const card of this.chosen)
      if ((this.suitSteps[card] >> nibble) & 1) set = multisets.add(set, this.faces[card]);
    const key = (signature * multisets.count + whole) * multisets.count + set;
    const outcome = suitedOutcomes.get(key) ?? this.match(this.suited, set);
    if (signature > 0 && suitedOutcomes.size < MOST_SUITED) suitedOutcomes.set(key, outcome);
    return outcome;
  }

  private match(rules: RuleSet, set: number): Outcome {
    return rules.best(this.layers.load(this.multisets.faces, this.multisets.unpack(set)), this.chosen);
  }
}
