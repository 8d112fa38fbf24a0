import { unlessRefused } from "../../basics/errors.js";
import { nameKey } from "../../model/questions/catalogue.js";
import type { Quantity } from "../../model/questions/quantity.js";
import type { Experiment } from "./experiment.js";

export interface NamedQuantity extends Quantity {
  text: string;
}

/** The numbers of `set` and `let`, under their names as they were written. */
export function namedNumbers({ vocabulary, played, scenarios, letNames }: Experiment): NamedQuantity[] {
  const lines = played?.compiledFor(scenarios[0][0].draw).understood ?? [];
  const written = [...letNames, ...lines.flatMap(({ text }) => /^\s*(?:set|let) (\S+)/.exec(text)?.[1] ?? [])];
  // A game's own names may be about piles that this deal lacks.
  return [...(vocabulary.numbers ?? [])].flatMap(
    ([key, numberOf]) =>
      unlessRefused(() => ({ ...numberOf().quantity, text: written.find((name) => nameKey(name) === key) ?? key })) ??
      [],
  );
}
