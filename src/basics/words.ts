/** Digits in groups of three. By hand, since the first use of Intl costs 20 ms of start-up. */
export function grouped(value: number | bigint): string {
  const text = String(value);
  let end = text.includes(".") ? text.indexOf(".") : text.length;
  let tail = text.slice(end);
  for (const first = value < 0 ? 1 : 0; end - first > 3; end -= 3) tail = `,${text.slice(end - 3, end)}${tail}`;
  return text.slice(0, end) + tail;
}

export function counted(count: number | bigint, noun: string): string {
  const ending = /(?:sh|ss)$/.test(noun) ? "es" : "s";
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : ending}`;
}

export function listed(items: readonly string[], joiner = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** A user's text inside a message, cut so that a pasted blob cannot bury the cause. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;
}

/** The form in which names are compared: letter case, full-width forms and emoji selectors make no difference. */
export function folded(text: string): string {
  return text.normalize("NFKC").replaceAll("\ufe0f", "").replaceAll("\ufe0e", "").toLowerCase();
}

/** A word as a POSIX shell must be given it. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The first few of a list that may be endless. */
export function abridged(items: readonly string[], most = 8): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : [...items];
}

export const NUMBER_WORDS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
