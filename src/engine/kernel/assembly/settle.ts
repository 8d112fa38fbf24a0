import { BATCH, COUNTS, REJECTED, RULE_BITS, STRENGTHS } from "./layout";

const SEAT_STRIDE: usize = 8 * BATCH;

/** Enters a batch of deals in COUNTS, as the showdown evaluator would. */
export function settleBatch(seats: i32, rules: i32): void {
  if (seats === 2) settleTwo(rules);
  else settleMany(seats, rules);
}

/** Heads-up is the common question, and needs no search for the best hand. */
function settleTwo(rules: i32): void {
  const rows = 2 * rules;
  for (let lane: usize = 0; lane < BATCH; lane++) {
    const kept = <i32>(load<u8>(lane, REJECTED) === 0);
    const first = load<u64>(8 * lane, STRENGTHS);
    const second = load<u64>(8 * lane, STRENGTHS + SEAT_STRIDE);
    const lead = <i64>(first >> RULE_BITS) - <i64>(second >> RULE_BITS);
    const isTie = <i32>(lead === 0);
    add(rows * (<i32>(lead >= 0) + isTie) + ruleOf(first), kept);
    add(rows * (<i32>(lead <= 0) + isTie) + rules + ruleOf(second), kept);
  }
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
      add((hasBest * winners * seats + seat) * rules + ruleOf(strength), 1);
    }
  }
}

function ruleOf(strength: u64): i32 {
  return ~(<i32>strength) & ((1 << RULE_BITS) - 1);
}

export function add(counter: usize, amount: u32): void {
  store<u32>(4 * counter, load<u32>(4 * counter, COUNTS) + amount, COUNTS);
}
