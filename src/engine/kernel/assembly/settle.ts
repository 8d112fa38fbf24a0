import { BATCH, COUNTS, REJECTED, STRENGTHS } from "./layout";
import { RULE_BITS } from "./strength";

const SEAT_STRIDE: usize = 8 * BATCH;

/** Enters a batch of deals in COUNTS, which is laid out as a Ledger's `endings` and then its `splits`. */
export function settleBatch(seats: i32, rules: i32): void {
  if (seats === 2) settleTwo(rules);
  else settleMany(seats, rules);
}

/** Heads-up is the common question, and needs no search for the best hand. */
function settleTwo(rules: i32): void {
  let ties = 0;
  for (let lane: usize = 0; lane < BATCH; lane++) {
    const kept = <i32>(load<u8>(lane, REJECTED) === 0);
    const first = load<u64>(8 * lane, STRENGTHS);
    const second = load<u64>(8 * lane, STRENGTHS + SEAT_STRIDE);
    const lead = <i64>(first >> RULE_BITS) - <i64>(second >> RULE_BITS);
    const isTie = <i32>(lead === 0);
    add(3 * ruleOf(first) + <i32>(lead >= 0) + isTie, kept);
    add(3 * (rules + ruleOf(second)) + <i32>(lead <= 0) + isTie, kept);
    ties += isTie & kept;
  }
  add(splitIndex(2, rules, 0, 2), ties);
  add(splitIndex(2, rules, 1, 2), ties);
}

function settleMany(seats: i32, rules: i32): void {
  const end = seats * SEAT_STRIDE;
  for (let lane: usize = 0; lane < BATCH; lane++) {
    if (load<u8>(lane, REJECTED) !== 0) continue;
    let best: u64 = 0;
    for (let hand = 8 * lane; hand < end; hand += SEAT_STRIDE) best = max(best, load<u64>(hand, STRENGTHS) >> RULE_BITS);
    let winners = 0;
    for (let hand = 8 * lane; hand < end; hand += SEAT_STRIDE) winners += <i32>(load<u64>(hand, STRENGTHS) >> RULE_BITS === best);
    for (let seat = 0; seat < seats; seat++) {
      const strength = load<u64>(8 * lane + seat * SEAT_STRIDE, STRENGTHS);
      const hasBest = <i32>(strength >> RULE_BITS === best);
      add(3 * (seat * rules + ruleOf(strength)) + (hasBest << <i32>(winners > 1)), 1);
      if (winners > 1) add(splitIndex(seats, rules, seat, winners), hasBest);
    }
  }
}

function ruleOf(strength: u64): i32 {
  return ~(<i32>strength) & 127;
}

function splitIndex(seats: i32, rules: i32, seat: i32, winners: i32): i32 {
  return 3 * seats * rules + seat * (seats + 1) + winners;
}

export function add(counter: usize, amount: u32): void {
  store<u32>(4 * counter, load<u32>(4 * counter, COUNTS) + amount, COUNTS);
}
