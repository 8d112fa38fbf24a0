// sources.steps and its question, as somebody would write them for speed: counts in place of cards, and sfc32 inline.

const [GOOD, SPELL, OTHER] = [0, 1, 2];
const DECK = Uint8Array.from([...Array(18).fill(GOOD), ...Array(35).fill(SPELL), ...Array(7).fill(OTHER)]);
const EXACT = 0.924909;

export function sourcesLoop(games) {
  const [deck, hand, state] = [DECK.slice(), new Int32Array(3), Int32Array.of(1, 2, 3, 1)];
  const draw = (first, count) => {
    for (let place = first; place < first + count; place++) {
      const word = (state[0] + state[1] + state[3]++) | 0;
      state[0] = state[1] ^ (state[1] >>> 9);
      state[1] = state[2] + (state[2] << 3);
      state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
      const picked = place + (((word >>> 8) * (60 - place)) >>> 24);
      const card = deck[picked];
      deck[picked] = deck[place];
      deck[place] = card;
      hand[card]++;
    }
  };
  let [counted, hits] = [0, 0];
  for (let game = 0; game < games; game++) {
    for (let mulligans = 0; ; mulligans++) {
      hand[GOOD] = hand[SPELL] = hand[OTHER] = 0;
      draw(0, 7);
      for (let put = 0; put < mulligans; put++)
        hand[hand[SPELL] + mulligans > 4 ? SPELL : hand[OTHER] ? OTHER : GOOD]--;
      const lands = hand[GOOD] + hand[OTHER];
      if (mulligans === 3 || (lands >= 2 && lands <= (mulligans > 0 ? 4 : 5))) break;
    }
    draw(7, 2);
    if (hand[GOOD] + hand[OTHER] < 3) continue;
    counted++;
    if (hand[GOOD] >= 2) hits++;
  }
  if (Math.abs(hits / counted - EXACT) > 0.002) throw new Error(`the loop plays another game: ${hits / counted}`);
}
