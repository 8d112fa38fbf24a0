import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { loadDeckList } from "../../../src/formats/deck-list/load-deck-list.js";
import { readDocument, withoutRepeatedCells } from "../../../src/formats/read/document/read-document.js";
import { withoutMarkup } from "../../../src/formats/read/markdown.js";
import { texText } from "../../../src/formats/read/tex-text.js";
import { checkerFor } from "../../features/check/support.js";
import { workbook } from "../../support/workbook.js";

const pathOf = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const read = (input: string | Buffer) => readDocument([Buffer.from(input)], { limits: { row: 1e6, workbook: 1e6 } });
/** Each row of the tables, as its cells with "|" between them. */
async function rowsOf(input: string | Buffer) {
  const tables = (await read(input)).parts.filter(({ layout }) => layout.kind !== "plain");
  return tables.flatMap(({ rows }) => rows.map(({ cells }) => cells.join("|")));
}
const tabular = (...rows: string[]) => `\\begin{tabular}{ll}\n${rows.join(" \\\\\n")}\n\\end{tabular}`;

test.each([
  "struck-out.html",
  "literal-percent.xlsx",
  "optional-arguments.tex",
  "numeric-entities.md",
  "comments.wiki",
  "long-rowspan.html",
])("every figure of %s is right", async (name) => {
  const result = await checkerFor({ game: "poker" })(readFileSync(pathOf(name)));
  expect(result).toMatchObject({ status: "right", isPartial: false, cells: 20, rowsRight: 10 });
});

test.each(["merged-cells.xlsx", "merged-cells.tex"])("%s has 24 lands among 60 cards", async (name) => {
  const { entries } = await loadDeckList(pathOf(name));
  expect(entries.map(({ count, properties }) => `${count} ${properties?.get("type")}`).join()).toBe(
    "8 Land,8 Land,8 Land,18 Spell,18 Spell",
  );
});

test.each([
  ["***Flush***", "Flush"],
  ["**Full** _house_", "Full house"],
  ["**Flush **", "Flush"],
  ['[*Flush*](a_(b) "title")![icon](f.png)', "Flush"],
  ["`5,108`", "5,108"],
  ["13*4*12*6", "13*4*12*6"],
  ["C(13,1)*C(4,2)*220", "C(13,1)*C(4,2)*220"],
  ["1_098_240", "1_098_240"],
  ["~0.2%~0.3% *", "~0.2%~0.3% *"],
  ["~~5,109~~ 5,108", "5,108"],
  ["<s>5</s><ins>4</ins>", "4"],
  ['<span style="text-decoration: line-through">5</span> 4', "4"],
  ["5&#x202F;108&nbsp;&percnt; &eacute;", "5\u202f108 % é"],
  ["&amp;#37; \\&#37; R&D &nosuch;", "&#37; &#37; R&D &nosuch;"],
  ["2&times;10<sup>-3</sup><sup>a</sup>", "2×10^-3[a]"],
  ["<player> <b>one</b><br/>two", "<player> one two"],
])("the Markdown %s shows %s", (markup, text) => {
  expect(withoutMarkup(markup)).toBe(text);
});

test.each([400, 999, 5000])("%i nested marks do not overflow the stack", (depth) => {
  expect(withoutMarkup(`${"*".repeat(depth)}word${"*".repeat(depth)}`)).toContain("word");
});

test.each([
  "\\tablenum[table-format=4.0]{5108}",
  "\\makecell[r]{5108}",
  "\\makebox[2cm][r]{5108}",
  "\\parbox[t]{2cm}{5108}",
  "\\raisebox{1.5ex}[0pt][0pt]{5108}",
  "\\rule[-1ex]{0pt}{3ex}5108",
  "\\rotatebox[origin=c]{90}{5108}",
  "\\colorbox[gray]{0.9}{5108}",
  "\\multirow[t]{2}[3]{2cm}[1ex]{5108}",
  "\\multirow{2}*{5108}",
  "\\multicolumn{1}{>{\\bfseries}r}{5108}",
  "5108\\footnote[2]{of 52}\\cite[p.~3]{book}",
  "\\sout{5109} 5108",
  "$\\cancel{5109}$\\strut 5108",
])("the TeX %s prints 5108", (tex) => {
  expect(texText(tex)).toBe("5108");
});

test.each([
  "\\cmidrule[0.5pt](l{2pt}r{2pt}){1-2}",
  "\\specialrule{.1em}{.05em}{.05em}",
  "\\Xhline{2\\arrayrulewidth}",
  "\\cdashline{1-2}",
])("%s is no text", async (rule) => {
  expect(await rowsOf(tabular("a & 1", `${rule}\nb & 2`, rule))).toEqual(["a|1", "b|2"]);
});

test.each([
  tabular("\\multirow[t]{2}{*}{Land} & 1", " & 2", "Spell & 3"),
  tabular(" & 1", "\\multirow{-2}{*}{Land} & 2", "Spell & 3"),
  tabular("\\multirow{5}{*}{Land} & 1", " & 2", "Spell & 3"),
  tabular("\\multicolumn{1}{|c|}{\\multirow{2}{*}{Land}} & 1", "\\multicolumn{1}{|c|}{} & 2", "Spell & 3"),
  tabular("\\SetCell[r=2]{c} Land & 1", " & 2", "Spell & 3"),
  tabular("\\Block{2-1}{Land} & 1", " & 2", "Spell & 3"),
  "<table><tbody><tr><td rowspan=9>Land<td>1<tr><td>2<tbody><tr><td>Spell<td>3</table>",
  "<table><tr><td rowspan=0>Land<td>1<tr><td>2</tr><tfoot><tr><td>Spell<td>3</table>",
  ":{|\n| rowspan=2 | Land || 1\n|-\n| 2\n|-\n| Spell || 3\n|}",
  " {| <!-- a\nb -->\n | Land || 1\n |- <!-- c -->\n | Land || 2<!-- || 7 -->\n<!--\n|-\n| Old || 9\n-->\n |-\n | Spell || 3\n |}",
  "| Land | 1 |\n|---|---|\n<!-- | Old | 8 |\n| Old | 9 | -->\n| Land | 2 <!-- a | b --> |\n| Spell | 3 |",
])("lays out %j", async (text) => {
  expect(await rowsOf(text)).toEqual(["Land|1", "Land|2", "Spell|3"]);
});

test.each([
  '<table><tr><td>a<td><s>5</s>4\n<tr style="text-decoration:line-through"><td>b<td>7</table>',
  "<table><tr><td>a<td>4<strike>5\n<tr><td><del>b</del><td><del>7</del></table>",
  "[table][tr][td]a[/td][td][s]5[/s]4[/td][/tr]\n[tr][td][s]b[/s][/td][/tr][/table]",
  "| a | ~~5~~ 4 |\n| ~~b~~ | ~~7~~ |",
  "{|\n| a || <s>5</s> 4\n|-\n| <del>b</del> || <del>7</del>\n|}",
  tabular("a & \\sout{5} 4", "\\st{b} & \\st{7}"),
])("leaves out what is struck out in %j, and says so", async (text) => {
  expect(await rowsOf(text)).toEqual(["a|4"]);
  expect((await read(text)).remarks).toEqual([expect.stringMatching(/^line \d \(and 1 more line\).*struck out/)]);
});

test.each([
  ["0.00\\%", "0.25%"],
  ['0.00" %";[Red]-0.00" %"', "0.25 %"],
  ['[<0.01]"tiny";General"%"_)', "0.25%"],
  ['"1 in "#,##0.0', "1 in 0.25"],
  ["0.0\\ \\:\\ \\1", "0.25 : 1"],
  ["0.00%", "0.25"],
  ['0 "cards"', "0.25"],
])("a number in the format %s is read as %s", async (code, text) => {
  const formatCode = code.replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${formatCode}"/></numFmts>
    <cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>`;
  expect(await rowsOf(workbook({ A: "<row><c><v>0.25</v></c></row>" }, { styles }))).toEqual([text]);
});

test("a workbook's struck-out run gives way to its correction", async () => {
  const runs = '<r><rPr><strike/></rPr><t>5</t></r><r><rPr><strike val="0"/></rPr><t>4</t></r>';
  expect(await rowsOf(workbook({ A: `<row><c t="inlineStr"><is>${runs}</is></c></row>` }))).toEqual(["4"]);
});

test("the repeats of a merged cell can be taken out again", async () => {
  const { parts } = await read(tabular("\\multirow{2}{*}{Flush} & 5108", " & no straights"));
  const { rows } = parts.map(withoutRepeatedCells).find(({ layout }) => layout.kind === "latex")!;
  expect(rows.map(({ cells }) => cells.join("|"))).toEqual(["Flush|5108", "|no straights"]);
});
