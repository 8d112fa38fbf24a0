import type { Line } from "./part.js";

/** What starts a line of a comment in most languages, or of a quotation in a mail. */
const MARK = /^\s*(?:\/\/[/!]?|\/\*+|#+(?=[\s\p{L}]|$)|(?:#'|\*|--|;+|%+|>+|!|')(?=\s|$))/u;

/**
 * Blanks out the marks of comments, so that columns stay in line, and fences each comment off from the code.
 * A mark on one line alone stays: it may be a Markdown heading, or head a column of numbers.
 */
export function uncommented(lines: readonly Line[]): Line[] {
  const marks = lines.map(({ text }) => MARK.exec(text)?.[0] ?? "");
  const kinds = marks.map((mark) =>
    mark
      .trim()
      .replace(/^\/\*+/, "*")
      .charAt(0),
  );
  return lines.flatMap((own, place) => {
    const { line, text } = own;
    const [goesOn, hasMore] = [place - 1, place + 1].map((other) => kinds[other] === kinds[place]);
    if (kinds[place] === "" || !(goesOn || hasMore)) return own;
    const inside = marks[place].replace(/\S/g, " ") + text.slice(marks[place].length);
    const bare = { line, text: kinds[place] === "*" ? inside.replace(/(?<=\s)(?:\*{0,200}\/|\*)\s?$/, "") : inside };
    const fence = { line, text: "```" };
    return goesOn && hasMore ? bare : goesOn ? [bare, fence] : [fence, bare];
  });
}
