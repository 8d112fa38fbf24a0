import { expect, test } from "vitest";
import { statedSize } from "../../../src/features/check/words/sizes.js";
import { checkerFor } from "./support.js";

const dealt = checkerFor({ game: "poker" }, { observed: true });
const pokerWith = (options: Parameters<typeof checkerFor>[1]) => checkerFor({ game: "poker" }, options);
/** Near what 100,000 fair hands give. */
const FAIR = {
  Pair: 42_300,
  "Two pair": 4720,
  Trips: 2131,
  Straight: 388,
  Flush: 201,
  "Full house": 139,
  Quads: 26,
  "Straight flush": 1,
};
const lines = (counts: object, more: (count: number) => string = () => "") =>
  Object.entries(counts)
    .map(([name, count]) => `${name}: ${count}${more(count)}`)
    .join("\n");
const { "Full house": _, ...NO_FULL_HOUSE } = FAIR;
const FEW = { Trips: 2131, Straight: 388, Flush: 201 };

test.each([
  ["Dealt 200000 hands:", 200_000],
  ["Results of 1,000,000 random five-card poker hands", 1e6],
  ["After 2.5 million deals", 2.5e6],
  ["one million 5-card hands", 1e6],
  ["100k trials, seed 12345", 1e5],
  ["Seed 12345, n = 1e6", 1e6],
  ["Number of hands: 50000", 50_000],
  ["100.000 Hände", 1e5],
  ["Sur 10 000 mains", 1e4],
  ["2 millones de manos", 2e6],
  ["100만 번 시행", 1e6],
  ["Hands of 5 cards from a deck of 52 cards", undefined],
  ["There are 2,598,960 possible hands", undefined],
  ["Speed: 4000000 hands per second", undefined],
  ["Written in 2019", undefined],
])("the size in %j is %s", (title, size) => {
  expect(statedSize(title)).toBe(size);
});

test.each([
  `Dealt 100000 hands:\n${lines(FEW)}`,
  `Hands dealt: 100000\n${lines(FEW)}`,
  `${lines(FEW)}\n\nThat was 100,000 hands in all.`,
  `${lines(FEW)}\nTotal: 100000`,
  `Total hands: 100000\n\n${lines(FEW)}`,
  lines(FEW, (count) => ` (${(count / 1000).toFixed(3)}%)`),
  lines(FEW, (count) => `, ${count / 100_000}`),
  lines(FEW, () => "/100000"),
  lines(FEW, (count) => `, 1 in ${(100_000 / count).toFixed(2)}`),
  `Number of hands: 100000\n${lines(FEW).replace(/^(.*):/gm, "Number of $1:")}`,
  `Counter(${JSON.stringify({ ...FAIR, "High card": 50_094 })})`,
  `100000 deals\n${lines(FEW).replace(/(.*): (.*)/g, "There were $2 hands with $1.")}`,
  `Hand,Count,Expected\n${lines(FEW, () => ",1.5").replaceAll(": ", ",")}\nOther,97280,1.5`,
  `<table><caption>100,000 deals</caption>${lines(FEW).replace(/(.*): (.*)/g, "<tr><td>$1<td>$2")}</table>`,
])("finds the size of %j", async (text) => {
  expect(await dealt(text)).toMatchObject({ status: "right", sample: { hands: 100_000 } });
});

test("coarse shares accuse nobody", async () => {
  const counts = { Pair: 4_225_690, "Two pair": 475_390 };
  expect((await dealt(lines(counts, (count) => ` (${Math.round(count / 100_000)}%)`))).status).toBe("right");
});

test("without a size, a gap among the rules counts as never seen", async () => {
  const fair = await dealt(lines(FAIR));
  expect(fair.status).toBe("right");
  expect(fair.remarks.join()).toMatch(/no count for High card.*--total N/);
  for (const counts of [NO_FULL_HOUSE, { ...NO_FULL_HOUSE, "High card": 50_233 }]) {
    expect((await dealt(lines(counts))).errors.map(({ rule }) => rule)).toContain("Full house");
  }
  expect((await dealt(lines(FEW))).remarks.join()).toMatch(/against each other.*--total N/);
});

test("a size is held against the counts", async () => {
  expect((await dealt(`Dealt 110000 hands\n${lines(FAIR)}`)).status).toBe("wrong");
  expect((await dealt(`Dealt 100000 hands\n${lines({ ...NO_FULL_HOUSE, "High card": 50_233 })}`)).status).toBe("wrong");
  expect((await pokerWith({ total: 100_000 })(`Dealt 110000 hands\n${lines(FAIR)}`)).status).toBe("right");
  expect((await pokerWith({ total: 1000 })(lines(FAIR))).errors).toContainEqual(
    expect.objectContaining({ rule: "Total" }),
  );
});

test("a slip in a share is named", async () => {
  const text = lines(FAIR, (count) => ` (${(count / 1000).toFixed(3)}%)`).replace("0.388%", "0.838%");
  expect(await dealt(text)).toMatchObject({
    sample: { hands: 100_000 },
    hints: expect.stringContaining("0.838% is not"),
  });
});

test("shares alone are tested once the size is given", async () => {
  const text = (flush: string) => `Hand,Theory,Simulated\nFlush,0.197%,${flush}\nTrips,2.11%,2.131%\nPair,42.3%,42.30%`;
  expect((await dealt(text("0.201%"))).problems.join()).toContain("--total N");
  const sized = pokerWith({ total: 100_000 });
  expect((await sized(text("0.201%"))).status).toBe("right");
  expect((await sized(text("0.301%"))).errors.map(({ rule }) => rule)).toContain("Flush");
  expect(
    (await sized(text("0.201%").replace("42.30", "21.15").replace("0.201", "0.100").replace("2.131", "1.065"))).status,
  ).toBe("wrong");
});

test("of two columns of counts, the user picks one", async () => {
  const text = `Hand,First,Second\n${lines(FAIR, (count) => `,${count === 201 ? 402 : count}`).replaceAll(": ", ",")}`;
  expect((await dealt(text)).problems.join()).toContain("--column First or --column Second");
  expect((await pokerWith({ observed: true, column: ["First"] })(text)).status).toBe("right");
  expect((await pokerWith({ observed: true, column: ["Second"] })(text)).status).toBe("wrong");
});

test("two tallies in one output are tested apart, each on its own size", async () => {
  const tenth = Object.fromEntries(Object.entries(FEW).map(([name, count]) => [name, Math.round(count / 10)]));
  const { tables, status } = await dealt(`10000 hands\n${lines(tenth)}\n\n100000 hands\n${lines(FEW)}`);
  expect([status, ...tables.map(({ sample }) => sample?.hands)]).toEqual(["right", 10_000, 100_000]);
});

test.each(["50000 deals, 2 hands each", "25,000 games of 4 players", "100000 rounds with 6 players"])(
  "%j may count one player's hands or everyone's",
  async (title) => {
    const { status, sample } = await dealt(`${title}\n${lines(FEW)}`);
    expect([status, sample?.hands]).toEqual(["right", 100_000]);
  },
);
