const MOST_REMEMBERED = 5000;

/** `read` with a memory of the latest texts: every step asks about the same cells, and long tables repeat them. */
export function remembered<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (!known.has(text)) {
      if (known.size === MOST_REMEMBERED) known.clear();
      known.set(text, read(text));
    }
    return known.get(text) as Value;
  };
}
