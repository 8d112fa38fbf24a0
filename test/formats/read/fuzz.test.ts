import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { host } from "#host";
import { InputError } from "../../../src/basics/errors.js";
import { openHandFile } from "../../../src/features/score/hand-file.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { readTable } from "../../../src/formats/read/read-table.js";
import { scaled } from "../../support/runs.js";
import { workbook } from "../../support/workbook.js";

const limits = { row: 50_000, workbook: 50_000 };
const RUNS = { seed: 1, numRuns: scaled(200) };
const DAMAGED = "this is not an .xlsx workbook, or it is damaged; save it as .xlsx or CSV";

/** What `work` gives, or the message of its InputError. Any other error fails the test. */
const orMessage = <T>(work: Promise<T>) =>
  work.catch((error: unknown) => (error instanceof InputError ? error.message : Promise.reject(error)));

const cellsOf = async (bytes: Uint8Array) =>
  [...(await readTable([bytes], { limits })).batches].flat().map(({ cells }) => cells);

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });

test("no line's text is lost, whatever stands around it", async () => {
  const noise = textOf('"', '"', ",", ",", ";", "\t", "|", " ", "  ", "-", "7", "가", "`", "*", "\\");
  const property = fc.asyncProperty(fc.array(fc.tuple(noise, noise), { maxLength: 8 }), async (lines) => {
    const rows = await cellsOf(Buffer.from(lines.map(([a, b], line) => `${a}<${line}>${b}`).join("\n")));
    expect(rows.flat().join("").match(/<\d>/g) ?? []).toEqual(lines.map((_, line) => `<${line}>`));
  });
  await fc.assert(property, RUNS);
});

test("a row of a table stays a row, whatever quotes its note has", async () => {
  const notes = fc.array(textOf('"', "5", "a", " "), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(notes, async (texts) => {
    const body = texts.map((note, line) => `Flush,${line},${note}\n`).join("");
    const rows = await cellsOf(Buffer.from(`sep=,\nHand,Count,Note\n${body}`));
    expect(rows.slice(1).map((cells) => Number(cells[1]))).toEqual([...texts.keys()]);
  });
  await fc.assert(property, RUNS);
});

test("a table gives the same cells in any layout, with any line ends, in UTF-8 or UTF-16", async () => {
  const name = fc.constantFrom("Flush", "Full house", "풀하우스", "Carré", "Urza's Saga", "R&D", "4*13*12");
  const figure = fc.constantFrom("4", "5108", "0.197%", "1 in 509", "1.5e-6");
  const withRuler = (ruler: string, [header, ...lines]: string[]) => [header, ruler, ...lines];
  const layout = fc.constantFrom<(rows: string[][]) => string[]>(
    ...[",", ";", "\t", "|", ", ", "   "].map((gap) => (rows: string[][]) => rows.map((row) => row.join(gap))),
    (rows) => rows.map((row) => `"${row.join('","')}"`),
    (rows) =>
      withRuler(
        "|---|--:|--:|",
        rows.map(([first, ...rest]) => `| **${first}** | ${rest.join(" | ")} |`),
      ),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(name, figure, figure), { minLength: 1, maxLength: 6 }),
    layout,
    fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
    fc.constantFrom<BufferEncoding>("utf8", "utf16le"),
    fc.constantFrom("", "\ufeff"),
    async (body, linesOf, lineEnd, encoding, mark) => {
      const rows = [["Hand", "Count", "Chance"], ...body];
      expect(await cellsOf(Buffer.from(mark + linesOf(rows).join(lineEnd), encoding))).toEqual(rows);
    },
  );
  await fc.assert(property, RUNS);
});

test("a workbook that is cut short is called damaged; with a changed byte, it is that or reads as before", async () => {
  const rows = [
    ["Flush", "5108"],
    ["Straight", "#REF!"],
  ];
  const whole = workbook({ A: [["Flush", 5108], [], ["Straight", "#REF!"]] });
  const offset = fc.integer({ min: 4, max: whole.length - 1 });
  const property = fc.asyncProperty(offset, fc.nat(255), async (at, byte) => {
    expect(await orMessage(cellsOf(whole.subarray(0, at)))).toBe(DAMAGED);
    // A size in the directory may be what has changed.
    const tooLarge = "unpacked, this workbook is larger than the limit of 50,000 bytes";
    expect([rows, DAMAGED, tooLarge]).toContainEqual(await orMessage(cellsOf(Uint8Array.from(whole).with(at, byte))));
  });
  await fc.assert(property, RUNS);
  // Bytes 10 to 13 are the first file's time of day and date, which matter to nobody.
  expect(await cellsOf(Uint8Array.from(whole).fill(7, 10, 14))).toEqual(rows);
});

test("a sheet's cells land in their columns, and only an impossible cell gets it refused", async () => {
  const good = fc.constantFrom(
    ["><v>1</v>", "1"],
    [' s="9"><v>-1e999</v>', "-1e999"],
    [' t="b"><v>0</v>', "false"],
    [' t="e"><v/>', "#N/A"],
    [' t="str"><f>A1</f><v>x</v>', "x"],
    [' t="?"><v>x</v>', "x"],
    ["><f>A1</f>", "=A1"],
    [' t="inlineStr"><is><t>a</t></is>', "a"],
  );
  const bad = fc.constantFrom('<c t="s"><v>1</v></c>', '<c r="ZZZZZZZ1"><v>1</v></c>', '<c r="7"><v>1</v></c>', "<c>");
  const cells = fc.array(fc.tuple(fc.nat(2), good), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(cells, fc.option(bad, { freq: 2 }), async (given, impossible) => {
    const row: string[] = [];
    const xml = given.map(([gap, [content, text]]) => {
      row.push(...Array<string>(gap).fill(""), text);
      return `<c${gap > 0 ? ` r="${String.fromCharCode(64 + row.length)}1"` : ""}${content}</c>`;
    });
    const read = await orMessage(cellsOf(workbook({ A: `<row>${xml.join("")}${impossible ?? ""}</row>` })));
    expect(read).toEqual(impossible ? DAMAGED : [row]);
  });
  await fc.assert(property, RUNS);
});

const game = loadGame({ game: "poker" });

/** How many hands the lines give, and the remarks on them. */
async function handsIn(lines: string[], numbered = false) {
  const chunks = [Buffer.from(lines.join("\n"))];
  vi.spyOn(host, "openFile").mockReturnValue({ size: 0, read: () => chunks.pop() ?? Buffer.alloc(0), close() {} });
  const file = await openHandFile(game, "hands", { numbered });
  return { count: [...file.batches].flat().length, remarks: [...file.remarks, ...file.lateRemarks()].join() };
}

test("a file of hands gives a hand for each line, and a slip in one is refused by its line", async () => {
  const form = fc.constantFrom("#", "Ann,#", '"Lee, Ann";#;won', "Dealt to Ann [#]", "Hand 7: # => wins", "7\t#");
  const hand = fc.constantFrom("2s 3s 4s 5s 9d", "10♥ J♥ Q♥ K♥ A♥", "🂡🂱🃁🃂🃒", "AsKsQsJs9s");
  const slip = fc.constantFrom("2s 3s 4s 5s 9x", "2s 3s 4s 5s", "2s 3s 4s 5s 5s");
  const hands = fc.array(hand, { minLength: 3, maxLength: 6 });
  const property = fc.asyncProperty(
    form,
    hands,
    slip,
    fc.integer({ min: 1, max: 3 }),
    async (line, cards, wrong, at) => {
      const lines = cards.map((text) => line.replace("#", text));
      expect((await handsIn(lines)).count).toBe(lines.length);
      const refusal = await orMessage(handsIn(lines.toSpliced(at, 0, line.replace("#", wrong))));
      expect(refusal).toMatch(new RegExp(`^hands: line ${at + 1}: `));
    },
  );
  await fc.assert(property, RUNS);
});

test("among any noise, a hand that is not read has its line named", async () => {
  const noise = textOf(",", ":", " ", '"', "[", "-", "7", "x", "of", "ace", "9h", "\t", "🂡", "=>");
  const lines = fc.array(fc.tuple(noise, noise), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(lines, fc.boolean(), async (around, numbered) => {
    const cards = numbered ? "2,2,2,3,2,4,2,5,3,9" : " 2s 3s 4s 5s 9d ";
    const read = await orMessage(
      handsIn(
        around.map(([before, after]) => before + cards + after),
        numbered,
      ),
    );
    const line = `line [1-${around.length}]\\b`;
    // Noise that touches the numbers in every line may leave no row of numbers at all.
    const cause =
      numbered && around.every(([before, after]) => before + after) ? `${line}|there are no rows of numbers` : line;
    if (typeof read === "string") expect(read).toMatch(new RegExp(`^hands: (?:${cause})`));
    else if (read.count !== around.length) expect(read.remarks).toMatch(new RegExp(line));
  });
  await fc.assert(property, RUNS);
});
