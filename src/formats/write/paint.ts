const STYLES = { title: "1", warning: "33", bar: "36", rule: "2" } as const;

export function paint(style: keyof typeof STYLES, text: string, color: boolean): string {
  return color && text !== "" ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}
