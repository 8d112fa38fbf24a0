import { withoutMath } from "./tex-text.js";

/** The line under a Markdown header, or a border of a table drawn in boxes. */
export function isBorder(line: string): boolean {
  return /^[\s|:+=\u2500-\u257f-]+$/.test(line) && /[-=─━═]/.test(line);
}

/** What a table pasted from a chat or a README is wrapped in. */
export function isFence(line: string): boolean {
  return line.charCodeAt(0) === 0x60 && /^```\w*\s*$/.test(line);
}

/** A row of Markdown, or of a table drawn in boxes. A line of prose is one cell. */
export function splitPiped(line: string): string[] | undefined {
  if (isBorder(line)) return undefined;
  const cells = line.trim().split(/(?<!(?<!\\)(?:\\\\){0,8}\\)[|│┃║]/);
  if (cells.length > 1 && cells[0] === "") cells.shift();
  if (cells.length > 1 && cells.at(-1) === "") cells.pop();
  return cells.map((cell) => withoutMarkup(cell.trim()));
}

const ENTITIES = new Map(
  Object.entries({ nbsp: " ", thinsp: " ", lt: "<", gt: ">", amp: "&", times: "×", minus: "−", asymp: "≈" }),
);
const MARKUP = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /!\[[^[\]]{0,200}\]\([^()]{0,500}\)/,
    /\[(?<link>[^[\]]{1,200})\]\((?:[^()]|\([^()]{0,100}\)){0,500}\)/,
    /(?<=10)<sup>(?<power>[-−+\d]{1,4})<\/sup>/,
    /<sup>\[?(?<note>[^<>[\]]{1,4})\]?<\/sup>/,
    /&(?<entity>[a-z]{2,6});/,
    /(?<space><br ?\/?>)/,
    /\*\*|__|`|<\/?(?:a|b|i|u|em|strong|code|span|small|img)(?: [^<>]{0,500})?>/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** The text that Markdown shows. A footnote's mark is written [1]. */
export function withoutMarkup(cell: string): string {
  if (!/[\\*_`[<&$]/.test(cell)) return cell;
  return withoutMath(cell)
    .replace(/^([*_])(?!\1)(.*[^\\])\1$/, "$2")
    .replace(MARKUP, (match, ...rest) => {
      const { escaped, link, power, note, entity, space } = rest.at(-1) as Record<string, string | undefined>;
      if (entity) return ENTITIES.get(entity) ?? match;
      return escaped ?? link?.replaceAll("**", "") ?? (power ? `^${power}` : note ? `[${note}]` : space ? " " : "");
    })
    .trim();
}
