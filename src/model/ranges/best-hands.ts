// What a percentage of the hands, such as 15%, stands for. Omaha has no ranking: its hands are too many to rank exactly,
// and an estimated order would put some on the wrong side of the cut.

import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { grouped, listed, quoted } from "../../basics/words.js";
import { BUILT_IN_GAMES } from "../built-in.js";
import type { GameDefinition } from "../definition.js";
import { type Pattern, parsePattern } from "./pattern.js";
import { handsOfPattern } from "./pattern-hands.js";
import type { RangeGame } from "./range.js";

/**
 * By built-in game: the starting hands, by their exact equity against one random hand. No two tie. It is the order of
 * `equity random random --by hand`, which takes seconds, so it is kept here and a test derives it again.
 */
export const RANKINGS: Record<string, string> = {
  holdem: `
    AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo 55 QJs K9s A5s
    A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s K8o Q8s A3o K5s J9s Q9o JTo K7o
    A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o
    22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s
    76s J3o 87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s
    73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o`,
  "short-deck": `
    AA KK QQ JJ TT AKs AQs 99 AKo AJs KQs AQo ATs AJo KJs KTs QJs KQo QTs ATo A9s JTs KJo KTo QJo A8s QTo JTo A9o
    88 K9s A8o A7s Q9s J9s T9s K9o Q9o A7o A6s J9o T9o K8s Q8s J8s K7s T8s 98s A6o K8o 77 Q8o J8o T8o K6s K7o 98o
    Q7s J7s T7s 97s Q6s K6o Q7o J7o T7o 97o 87s Q6o 96s J6s T6s 66 87o 86s 96o J6o T6o 76s 86o 76o`,
};

/** The hands between two percentages of the ranking. A kind of hand is never split: each end goes to the nearest gap. */
export function bestHands(game: RangeGame, text: string, from: number, to: number, notes: Set<string>): Pattern[] {
  const kinds = rankingOf(game, text).map((name) => {
    const pattern = parsePattern(game.deck, 2, name)!;
    return { name, pattern, hands: handsOfPattern(game.deck, pattern).length / 2 };
  });
  let total = 0;
  const middles = kinds.map(({ hands }) => (total += hands) - hands / 2);
  // However small a percentage is, it has the best kind.
  const kindsIn = (percent: number): number =>
    percent === 0 ? 0 : Math.max(1, middles.filter((middle) => 100 * middle <= percent * total).length);
  const chosen = kinds.slice(kindsIn(from), kindsIn(to));
  if (chosen.length === 0) throw new InputError(`${quoted(text)} has no hand`);
  const hands = sum(chosen.map((kind) => kind.hands));
  notes.add(
    `${text} takes the best hands by equity against a random hand: ${grouped(hands)} of ${grouped(total)}, ` +
      `from ${chosen[0].name} down to ${chosen.at(-1)!.name}. Other tools rank them differently.`,
  );
  return chosen.map(({ pattern }) => pattern);
}

function rankingOf({ definition }: RangeGame, text: string): string[] {
  const nameless = (game: GameDefinition): string => JSON.stringify({ ...game, name: "" });
  const names = Object.keys(RANKINGS);
  const name = names.find((other) => nameless(BUILT_IN_GAMES.get(other)!.definition) === nameless(definition));
  if (name) return RANKINGS[name].trim().split(/\s+/);
  throw new InputError(
    `${quoted(text)} needs a ranking of the hands, which only ${listed(names)} have; name the hands, or give a condition after "where"`,
  );
}
