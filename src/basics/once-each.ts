/** `make`, done only once for each object. A result is let go with its object. */
export function onceEach<Key extends object, Made extends object | number | string>(
  make: (key: Key) => Made,
): (key: Key) => Made {
  const results = new WeakMap<Key, Made>();
  return (key) => results.get(key) ?? results.set(key, make(key)).get(key)!;
}
