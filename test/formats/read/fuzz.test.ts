import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { host } from "#host";
import { InputError } from "../../../src/basics/errors.js";
import { openHandFile } from "../../../src/features/score/hand-file.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { readTable } from "../../../src/formats/read/read-table.js";
import { workbook } from "../../support/workbook.js";

const limits = { row: 50_000, workbook: 50_000 };
const RUNS = { seed: 1, numRuns: 400 };

/** What `work` gives, or undefined for an InputError. Any other error fails the test. */
const orRefusal = <T>(work: Promise<T>) =>
  work.catch((error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error)));

const read = (bytes: Uint8Array) =>
  orRefusal(readTable([bytes], { limits }).then((table) => ({ rows: [...table.batches].flat(), ...table })));

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });

test("no line's text is lost, whatever stands around it", async () => {
  const noise = textOf('"', '"', ",", ",", ";", "\t", "|", " ", "  ", "-", "7", "가", "`", "*", "\\");
  const property = fc.asyncProperty(fc.array(fc.tuple(noise, noise), { maxLength: 8 }), async (lines) => {
    const table = await read(Buffer.from(lines.map(([a, b], line) => `${a}<${line}>${b}`).join("\n")));
    const all = table?.rows.flatMap(({ cells }) => cells).join("");
    for (const line of lines.keys()) expect(all).toContain(`<${line}>`);
  });
  await fc.assert(property, RUNS);
});

test("a row of a table stays a row, whatever quotes its note has", async () => {
  const notes = fc.array(textOf('"', "5", "a", " "), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(notes, async (texts) => {
    const body = texts.map((note, line) => `Flush,${line},${note}\n`).join("");
    const table = await read(Buffer.from(`sep=,\nHand,Count,Note\n${body}`));
    expect(table?.rows.slice(1).map(({ cells }) => Number(cells[1]))).toEqual([...texts.keys()]);
  });
  await fc.assert(property, RUNS);
});

test("a damaged workbook is refused, or gives the rows of the whole one", async () => {
  const whole = workbook({ A: [["Flush", 5108], [], ["Straight", "#REF!"]] });
  const { rows } = (await read(whole))!;
  const place = fc.integer({ min: 4, max: whole.length - 1 });
  const property = fc.asyncProperty(place, fc.nat(255), fc.boolean(), async (at, byte, isCut) => {
    const table = await read(isCut ? whole.subarray(0, at) : Uint8Array.from(whole).with(at, byte));
    expect(table?.rows ?? rows).toEqual(rows);
  });
  await fc.assert(property, RUNS);
});

test("any cells of a sheet give rows or a clear error", async () => {
  const attribute = fc.constantFrom("", ' r="B2"', ' r="7"', ' r="ZZZZZZZ1"', ' s="9"');
  const type = fc.constantFrom("n", "s", "str", "e", "b", "d", "inlineStr", "?");
  const content = textOf(
    "<v>1</v>",
    "<v>-1e999</v>",
    "<v>x</v>",
    "<v/>",
    "<f>A1</f>",
    "<is><t>a</t></is>",
    "<row/>",
    "<c/>",
  );
  const cell = fc.tuple(attribute, type, content).map(([more, t, inner]) => `<c t="${t}"${more}>${inner}</c>`);
  const property = fc.asyncProperty(fc.array(cell, { maxLength: 3 }), async (cells) => {
    const table = await read(workbook({ A: `<row>${cells.join("")}</row>` }));
    for (const row of table?.rows ?? []) expect(row.cells.every((text) => typeof text === "string")).toBe(true);
  });
  await fc.assert(property, RUNS);
});

test("a file of hands gives a hand for each line that has one, or an error, or a remark", async () => {
  const game = loadGame({ game: "poker" });
  const noise = textOf(",", ":", " ", '"', "[", "-", "7", "x", "of", "ace", "9h", "\t", "🂡", "=>");
  const lines = fc.array(fc.tuple(noise, noise), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(lines, fc.boolean(), async (around, numbered) => {
    const cards = numbered ? "2,2,2,3,2,4,2,5,3,9" : " 2s 3s 4s 5s 9d ";
    const chunks = [Buffer.from(around.map(([before, after]) => before + cards + after).join("\n"))];
    vi.spyOn(host, "openFile").mockReturnValue({ size: 0, read: () => chunks.pop() ?? Buffer.alloc(0), close() {} });
    const file = await orRefusal(
      openHandFile(game, "hands", { numbered }).then((opened) => ({ ...opened, rows: [...opened.batches].flat() })),
    );
    if (!file || file.rows.length === around.length) return;
    expect([...file.remarks, ...file.lateRemarks()].join()).toMatch(/line \d/);
  });
  await fc.assert(property, RUNS);
});
