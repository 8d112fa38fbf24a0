import { isBlank, type Line } from "../lines.js";
import { withoutHtmlComments } from "../markdown.js";

export interface HtmlSection {
  lines: Line[];
  isHtml: boolean;
}

const PAGE_START = /^\s*<(?:!doctype html|html|head|body)\b/i;
const TAG_START = /^\s*<(?:!--|\?xml|[a-z][a-z\d]*[\s>/])/i;
const MARKDOWN = /^(?:```|#{1,6} |\s*\|)/;
const TABLE_TAG = /(?<![`\\])<(\/?)table(?=[\s>]|$)/gi;
const CELL_TAG = /<t[dh][\s>]/i;
/** Forums write HTML's tables with square brackets. */
const FORUM_TAG = /\[(\/?(?:table|tr|td|th|b|i|u|s|color|size|font|url|center|right))(?:[= ][^[\]]{0,200})?\]/gi;

/** A web page is HTML throughout. In any other text only the tables are, since its line breaks and its "<" count. */
export function htmlSections(lines: Line[]): HtmlSection[] {
  if (isPage(lines)) return [{ lines, isHtml: true }];
  const shown = withoutHtmlComments(lines);
  const isForum = shown.some(({ text }) => /\[t[dh]\]/i.test(text));
  const tagged = isForum ? shown.map(({ line, text }) => ({ line, text: text.replace(FORUM_TAG, "<$1>") })) : shown;
  const sections: HtmlSection[] = [];
  let depth = 0;
  for (const line of tagged) {
    let isHtml = depth > 0;
    for (const [, slash] of line.text.includes("<") ? line.text.matchAll(TABLE_TAG) : []) {
      depth = Math.max(0, depth + (slash ? -1 : 1));
      isHtml ||= depth > 0;
    }
    const last = sections.at(-1);
    if (last?.isHtml === isHtml) last.lines.push(line);
    else sections.push({ lines: [line], isHtml });
  }
  // Prose may only mention a <table>.
  return sections.map((section) => ({
    ...section,
    isHtml: section.isHtml && section.lines.some(({ text }) => CELL_TAG.test(text)),
  }));
}

/** A README may start and end with a tag too, but has Markdown between. */
function isPage(lines: readonly Line[]): boolean {
  const first = lines.find((line) => !isBlank(line))?.text ?? "";
  if (!TAG_START.test(first) && !PAGE_START.test(first)) return false;
  if (lines.slice(0, 20).some(({ text }) => PAGE_START.test(text))) return true;
  const last = lines.findLast((line) => !isBlank(line))!.text;
  return last.trimEnd().endsWith(">") && !lines.some(({ text }) => MARKDOWN.test(text));
}
