import { asFlag } from "../../../basics/errors.js";
import { type Finding, general } from "../result.js";
import { Truth } from "../truth.js";
import type { Fault } from "./mistakes.js";

/** Gives each wrong pay the option that would make it right. Several also get a note with all the options. */
export function explainPays(faults: readonly Fault[], { game }: Truth): Finding[] {
  const options = faults.flatMap(({ finding, claim, facts, entry }) => {
    const rule = game.rules.at(entry.exact.parts[0]);
    if (claim.quantity !== "pay" || !rule || entry.exact.parts.length !== 1) return [];
    const pay = Number(((claim.numerals.at(0)?.value ?? 0) / (facts.factor ?? 1)).toPrecision(12));
    const option = asFlag("set", `rules.${rule.name}.score=${pay}`);
    finding.hint = `the table is of another pay table; for that one, give ${option}`;
    return option;
  });
  return options.length > 1 ? [general("note", `for the table's own pays, give ${options.join(" ")}`)] : [];
}
