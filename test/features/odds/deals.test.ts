import { describe, expect, onTestFinished, test, vi } from "vitest";
import { host } from "#host";
import { type Deal, type DealOptions, deal, odds, type Progress } from "../../../src/index.js";
import { cardstats, csvRows, outputOf } from "../../support/cli.js";

async function listOf(options: DealOptions): Promise<Deal[]> {
  const deals = [];
  for await (const one of deal(options)) deals.push(one);
  return deals;
}

const poker = { game: "poker" };
const lands = { deck: "24 Land, 4 Key, 32 Spell" };
const countOf = (pile: string, name: RegExp) => (one: Deal) => one.piles[pile].filter((card) => name.test(card)).length;

// Each count is read from the listed cards, and the question is one that the list was not told of.
test.each<[string, DealOptions, string, (one: Deal) => number, number?]>([
  ["a game's hand", { ...poker, hold: "Ah", dead: "2h" }, "hearts", countOf("hand", /h$/)],
  ["a condition", { ...poker, given: "rule >= Straight" }, "hearts", countOf("hand", /h$/), 270_000],
  [
    "long piles",
    { ...poker, draw: ["n=13", "e=13"], given: "count(A in n) = 2" },
    "count(s in e)",
    countOf("e", /s$/),
    5000,
  ],
  ["replacement", { deck: "1..6", draw: 9, replace: true, given: "count(1)" }, "count(6)", countOf("hand", /6/)],
  ["another generator", { ...lands, draw: 7, rng: "alea" }, "Land", countOf("hand", /Land/)],
  ["steps", { ...poker, until: "A", given: "hand = 2" }, "hearts", countOf("hand", /h$/), 20_000],
  [
    "a mulligan",
    { ...lands, mulligan: "london", keep: "2 <= Land <= 4" },
    "count(Key in bottom)",
    countOf("bottom", /Key/),
  ],
  ["best play", { ...lands, mulligan: "london", aim: "Land = 3" }, "Key", countOf("hand", /Key/)],
  ["order", { ...poker, given: "first(A) = 2" }, "hearts", countOf("hand", /h$/)],
  ["order in steps", { ...poker, until: "A" }, "first(A)", countOf("hand", /./)],
])("with %s, the deals are those that odds tallies", async (_, options, question, valueOf, hands = 500) => {
  const [{ rows, total }] = (await odds(question, { ...options, seed: 7, hands, exact: false })).answers;
  const tally: Record<number, number> = {};
  for (const value of (await listOf({ ...options, seed: 7, hands: Number(total) })).map(valueOf))
    tally[value] = (tally[value] ?? 0) + 1;
  expect(tally).toEqual(Object.fromEntries(rows.map(({ value, count }) => [value, Number(count)])));
});

test("a deal has its piles, and its numbers under their names as they were written", async () => {
  const steps = "draw 2 to Dealer; set Up = 0.5 * Dealer; draw; let high = hand > 0; let worth = score(Dealer)";
  expect(
    await listOf({ ...poker, hold: "As", steps, let: "Suits = shape(suit, A in Dealer)", seed: 1, hands: 1 }),
  ).toEqual([
    {
      seed: "1",
      piles: { hand: ["As", expect.any(String)], Dealer: [expect.any(String), expect.any(String)] },
      values: { Suits: "0", Up: 1, high: true, worth: null },
    },
  ]);
});

test.each<[string, DealOptions]>([
  ["long deals", { ...poker, draw: 13, given: "A = 4", hands: 30 }],
  ["games", { ...poker, until: "A", given: "hand = 25", hands: 300 }],
])("a worker that takes over after the first block lists the same %s", async (_, options) => {
  const usual = await listOf({ ...options, seed: 7 });
  // The clock jumps by a second at each reading, from when two thirds are done until the worker starts.
  const [workers, now] = [vi.spyOn(host, "startWorker"), host.now.bind(host)];
  let [isLate, jumps] = [false, 0];
  vi.spyOn(host, "now").mockImplementation(
    () => now() + 1000 * (isLate && !workers.mock.calls.length ? ++jumps : jumps),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  const onProgress = ({ done, total }: Progress) => void (isLate = done > (2 * total) / 3);
  expect(await listOf({ ...options, seed: 7, onProgress })).toEqual(usual);
  expect(workers).toHaveBeenCalledOnce();
});

test("a fault in play ends the list at the very deal that meets it", async () => {
  const options = { ...poker, draw: 1, seed: 7, hands: 300 };
  const before = (await listOf({ ...options, steps: "set x = 0" })).findIndex(({ piles }) => piles.hand[0] === "As");
  const faulty = { ...options, steps: "if As: set x = score" };
  expect(await listOf({ ...faulty, hands: before })).toHaveLength(before);
  await expect(listOf({ ...faulty, hands: before + 1 })).rejects.toThrow("a hand of this game");
});

test("an endless list ends with a break, or with an abort", async () => {
  let seen = 0;
  for await (const _ of deal({ hands: Infinity })) if (++seen === 1000) break;
  const controller = new AbortController();
  const rare = { ...poker, given: "rule = Royal flush", hands: Infinity };
  await expect(listOf({ ...rare, signal: controller.signal, onProgress: () => controller.abort() })).rejects.toThrow(
    /abort/,
  );
  expect(seen).toBe(1000);
});

test.each<[object, string]>([
  [{ ...poker, given: "A = 5" }, "given: A = 5 never holds"],
  [{ ...poker, draw: 13, given: "s = 13" }, "too rare to list: it holds in 1 of 635,013,559,600 deals"],
  [{ draw: "3..5" }, "write a number in place of the span"],
  [{ hands: 0 }, "the number of deals"],
  [{ explain: true }, "options.explain: unknown key"],
])("%j is refused", async (options, cause) => {
  await expect(listOf(options)).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(cause) });
});

describe("the command", () => {
  const args = ["deal", "--deck", "2 Sol Ring, 8 Hill", "--draw", "me=2", "--draw", "you=1", "--let", "n = Hill"];
  const listed = (...more: string[]) => outputOf([...args, "--given", "n < 3", "--seed", "1", ...more]);

  test("lists the same deals in each format, whether they are few or streamed", () => {
    const rows = csvRows(listed("-n", "300", "-f", "csv"));
    const { kind, deals } = JSON.parse(listed("-n", "3", "-f", "json"));
    expect([rows.length, kind]).toEqual([300, "deals"]);
    expect(rows.slice(0, 3)).toEqual(
      deals.map(({ piles, values }) => ({ me: piles.me.join("; "), you: piles.you[0], n: String(values.n) })),
    );
    expect(listed("-f", "markdown")).toMatch(/^\| me \| you \| n \|[^]*\| 1 Hill; 1 Sol Ring \| 1 Hill \| 2 \|/);
  });

  test("deals a game's hands as it does without a condition", () => {
    const plain = ["deal", "-g", "poker", "--seed", "3", "-f", "csv"];
    expect(outputOf([...plain, "--given", "A < 5"])).toBe(outputOf(plain));
  });

  test("gives each column a name of its own, and each deal a line that is not blank", () => {
    const csv = (...more: string[]) =>
      outputOf(["deal", "-g", "poker", "-n", "1", "--seed", "1", "-f", "csv", ...more]);
    expect(csv("--draw", "1", "--let", "Hand = A")).toMatch(/^cards drawn,Hand\n/);
    expect(csv("--draw", "0")).toBe('hand\n""\n');
  });

  test("ends with a message where a condition is too rare", () => {
    const { status, stdout, stderr } = cardstats(["deal", "-g", "poker", "--draw", "13", "--given", "s = 13"]);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("too rare")]);
  });
});
