// Turns the TeX of a cell or a formula into the text that it prints.

const LONGEST_TEX = 2000;
const GROUP = String.raw`\s*\{((?:[^{}]|\{[^{}]*\})*)\}`;
const withGroups = (source: string): RegExp => new RegExp(source.replaceAll("G", GROUP), "g");
const ACCENTS: Record<string, string> = { "'": "\u0301", "`": "\u0300", '"': "\u0308", "^": "\u0302", "~": "\u0303" };
const SIGNS = new Map(
  Object.entries({ times: "×", cdot: "×", approx: "≈", sim: "≈", simeq: "≈", colon: ":", lt: "<", gt: ">", ss: "ß" }),
)
  .set("textless", "<")
  .set("textgreater", ">")
  .set("infty", "∞")
  .set("percent", "%");

/** The commands that strike out their argument. */
export const STRIKE = /\\(?:[sx]out|st|[bx]?cancel|deleted|DIFdel(?:FL)?)(?![a-zA-Z])/;

/** By command, how many of its first arguments are not text of the cell: sizes, colours, notes. */
const HIDDEN_ARGUMENTS: [commands: string, count: number][] = [
  ["footnote|tnote|cite|label|ref|[hv]?phantom|[hv]space|textsuperscript|href|end", 1],
  [
    "(?:cell|row|text|arrayrule)?color|(?:color|par|raise|rotate|scale)box|Set(?:Cell|Row)|Block|multirow(?:cell|thead)",
    1,
  ],
  ["rule|resizebox|fcolorbox|fontsize|setlength|multirow|multicolumn|begin(?=\\{(?:tabular|minipage)\\})", 2],
];
/** Its braces may hold anything: [group-separator={,}]. */
const OPTION = String.raw`\s*\[(?:[^[\]{}]|\{[^{}]*\})*\]`;

/** In order. The last ones drop the commands that only set a style, and keep their text. */
const STEPS: [RegExp, (match: string, first: string, second: string) => string][] = [
  [withGroups(`${STRIKE.source}(?:${OPTION})?G`), () => ""],
  [/(?<=\\multirow\s*(?:\[\w\])?\{[^{}]*\}\s*)[*=]/g, (width) => `{${width}}`],
  ...HIDDEN_ARGUMENTS.map(([commands, count]): [RegExp, () => string] => [
    new RegExp(String.raw`\\(?:${commands})\*?(?:(?:${OPTION})*${GROUP}){${count}}(?:(?:${OPTION})+(?=\s*\{))?`, "g"),
    () => "",
  ]),
  [new RegExp(String.raw`(\\(?!left|[bB]ig|sqrt)[a-zA-Z]+\*?)(?:${OPTION})+(?=\s*\{)`, "g"), (_, command) => command],
  [/\\footnotemark(?:\[\d+\])?|\^\{?(?:\*+|\\(?:d?dagger|ast))\}?/g, () => ""],
  [/\\(['`"^~])\{?(?:\\(?=i))?([a-z])\}?/gi, (_, accent, letter) => (letter + ACCENTS[accent]).normalize()],
  [/\{([,.:])\}/g, (_, sign) => sign],
  [withGroups(String.raw`\\[dt]?binomGG`), (_, n, k) => `C(${n},${k})`],
  [/\{\s*(\d+)\s*\\choose\s*(\d+)\s*\}/g, (_, n, k) => `C(${n},${k})`],
  [withGroups(String.raw`\\(?:[dtsc]|nice)?fracGG`), (_, top, bottom) => ` ${operand(top)}/${operand(bottom)}`],
  [/\\(?:[,;: \\]|q?quad\b|thinspace\b)|~/g, () => " "],
  [/\\([a-z]+)\*?|\\([%&#_$])|\\[!()[\]]|[{}$]/gi, (_, name, sign) => sign ?? SIGNS.get(name) ?? ""],
];

/** What a little TeX prints: "$1.97 \times 10^{-3}$" is "1.97 × 10^-3", and "\binom{52}{5}" is "C(52,5)". */
export function texText(tex: string): string {
  if (tex.length > LONGEST_TEX || !/[\\{}$~^]| {2}/.test(tex)) return tex.trim();
  return STEPS.reduce((text, [pattern, replace]) => text.replace(pattern, replace), tex)
    .replace(/\s+/g, " ")
    .trim();
}

/** For Markdown and HTML, which may have TeX between $ and $, or \( and \). "$5 or $10" is none. */
export function withoutMath(text: string): string {
  if (text.length > LONGEST_TEX || !/\$|\\\(/.test(text)) return text;
  return text.replace(/(?<!\\)(?:\$\$?([^$]+)\$\$?(?!\d)|\\\((.+?)\\\))/g, (_, dollars?: string, brackets?: string) =>
    texText(dollars ?? brackets!),
  );
}

function operand(tex: string): string {
  return /[-+]/.test(tex) ? `(${tex})` : tex.trim();
}
