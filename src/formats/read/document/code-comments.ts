import type { Line } from "../lines.js";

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
  return lines.flatMap((source, index) => {
    const { line, text } = source;
    const [hasPrevious, hasNext] = [index - 1, index + 1].map((other) => kinds[other] === kinds[index]);
    if (kinds[index] === "" || !(hasPrevious || hasNext)) return source;
    const inside = marks[index].replace(/\S/g, " ") + text.slice(marks[index].length);
    const bare = { line, text: kinds[index] === "*" ? inside.replace(/(?<=\s)(?:\*{0,200}\/|\*)\s?$/, "") : inside };
    const fence = { line, text: "```" };
    return hasPrevious && hasNext ? bare : hasPrevious ? [bare, fence] : [fence, bare];
  });
}
