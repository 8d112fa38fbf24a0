import { printable } from "../../basics/printable.js";

/** Text that is already HTML or SVG. Any other text is escaped on its way into a page. */
export class Markup {
  constructor(readonly source: string) {}
}

/** `false` and `undefined` stand for something left out. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escaped(text: string): string {
  return printable(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(""));
}

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.source;
  return typeof content === "object" ? content.map(sourceOf).join("") : escaped(String(content));
}
