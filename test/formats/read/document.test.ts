import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/basics/errors.js";
import { type Document, readDocument } from "../../../src/formats/read/document/read-document.js";
import { scaled } from "../../support/runs.js";

const read = (text: string) => readDocument([Buffer.from(text)], { limits: { row: 1e6, workbook: 1e6 } });
const tablesOf = ({ parts }: Document) => parts.filter(({ layout }) => layout.kind !== "plain");
const cellsOf = async (text: string) => tablesOf(await read(text)).map(({ rows }) => rows.map(({ cells }) => cells));

test.each([
  "Some words first, with a comma, or two of them, in a sentence.\n\nname,count\nSol Ring,4\n\nAnd a few more words, to end the page with.",
  "A sentence may touch the table, as this one does, from above:\nname;count\nSol Ring;4",
  "# Deck\n\n| name | count |\n|---|---|\n| **Sol Ring** | 4 |\n\nThe end",
  "```\nname      count\nSol Ring      4\n```",
  "/*\n * name      count\n * Sol Ring      4\n */\nint main() {}",
  "-- name\tcount\n-- Sol Ring\t4",
  "<p>Deck</p><table><tr><th>name<th>count<tr><td><a href=x>Sol&nbsp;Ring</a><td>\n4\n</table>",
  "Use `<table>` if a < b.\n\n<table><tr><td>name</td><td>count</td></tr>\n\n<tr><td>Sol Ring</td><td>4</td></tr></table>",
  "[table][tr][th]name[/th][th]count[/th][/tr][tr][td]Sol Ring[/td][td]4[/td][/tr][/table]",
  "Text \\begin{tabular}{|l|p{2cm}|}\\hline name & count \\\\ \\hline \\textbf{Sol~Ring} & $4$ \\end{tabular} more",
  "{|\n! name !! count\n|-\n| [[Sol Ring]] || 4\n|}",
])("finds the one table of %j", async (text) => {
  expect(await cellsOf(text)).toEqual([
    [
      ["name", "count"],
      ["Sol Ring", "4"],
    ],
  ]);
});

test("a header starts a new table, and rows keep their lines", async () => {
  const tables = tablesOf(await read("a,b\nx,1\n\ny,2\n\nc,d\nz,3\n\ne  f\nw  4"));
  expect(tables.map(({ rows }) => rows.map(({ line }) => line))).toEqual([
    [1, 2, 4],
    [6, 7],
    [9, 10],
  ]);
});

test("a quoted cell may hold an empty line, and a stray quote is told by its line", async () => {
  expect(await cellsOf('a,b\nx,"one\n\ntwo"\ny,2')).toEqual([
    [
      ["a", "b"],
      ["x", "one\n\ntwo"],
      ["y", "2"],
    ],
  ]);
  expect((await read('Title\n\na,b\nx,"1\ny,2')).remarks).toEqual([expect.stringMatching(/^line 4: a quote/)]);
});

test("lays out cells that span", async () => {
  const html = "<table><tr><th rowspan=2>a<th colspan=2>b<tr><th>c<th>d<tr><td colspan=2>e<td>1</table>";
  expect(await cellsOf(html)).toEqual([
    [
      ["a", "b", "b"],
      ["a", "c", "d"],
      ["e", "", "1"],
    ],
  ]);
});

test.each([
  ["<div>".repeat(5000), /nested too deeply/],
  [`<table>${`<tr>${"<td colspan=100>x".repeat(100)}`.repeat(400)}</table>`, /limit/],
])("refuses markup that would take too much %#", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

const SIGNS = [
  ...',;\t|"#*%>&{}$:-=\\'.split(""),
  "  ",
  " ",
  "//",
  "/*",
  "*/",
  "```",
  "---",
  "12",
  "0.5%",
  "\\\\",
  "{|",
  "|}",
  "|-",
  "!",
];
const TEX = ["\\begin{tabular}{ll}", "\\end{tabular}", "\\hline", "\\multicolumn{2}{c}", "\\frac"];
const TAGS = "table tr td th pre p br li sup caption b".split(" ").flatMap((name) => [`<${name}>`, `</${name}>`]);

/** Texts of these pieces, in which each line may get a word of its own. */
const texts = (pieces: string[]) =>
  fc
    .array(fc.tuple(...[0, 1].map(() => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 })), fc.boolean()), {
      maxLength: 12,
    })
    .map((lines) =>
      lines.map(([start, end, hasWord], place) => (hasWord ? `${start} word${place}x ${end}` : start)).join("\n"),
    );

test.each([
  ["text", SIGNS],
  ["LaTeX", [...SIGNS, ...TEX, ...TEX]],
  ["HTML", [...TAGS, "<td colspan=3 rowspan=2>", "&amp;", " ", "12", "|"]],
])("no word of any %s vanishes", async (_, pieces) => {
  const property = fc.asyncProperty(texts(pieces), async (text) => {
    const { parts } = await read(text);
    const kept = parts.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)).join(" ");
    for (const word of text.match(/word\d+x/g) ?? []) expect(kept).toContain(word);
  });
  await fc.assert(property, { seed: 13, numRuns: scaled(500) });
});

test("any bytes give rows or an InputError", async () => {
  const piece = fc.oneof(
    fc.constantFrom(...SIGNS, ...TEX, ...TAGS, "\n", "<", "<!--", "<script>", "[td]"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const property = fc.asyncProperty(fc.string({ unit: piece, maxLength: 40 }), async (text) => {
    const result = await read(text).catch((error: unknown) => error);
    if (!(result instanceof InputError)) expect(result).toHaveProperty("parts");
  });
  await fc.assert(property, { seed: 13, numRuns: scaled(500) });
});
