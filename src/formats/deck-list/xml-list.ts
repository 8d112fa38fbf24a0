import { SaxesParser } from "saxes";
import { at, InputError } from "../../basics/errors.js";
import { counted, quoted } from "../../basics/words.js";
import { cardsIn, type ListEntry } from "../../model/deck-list.js";
import type { DeckList } from "./deck-list.js";
import { entryOfCells } from "./table-list.js";

/**
 * Cockatrice's .cod has `<card number="4" name="Shock"/>` in a `<zone name="main">`.
 * Magic Online's .dek has `<Cards Quantity="4" Sideboard="false" Name="Shock"/>`.
 */
export function parseXmlList(text: string): DeckList {
  const zones = new Map<string, ListEntry[]>();
  const parser = new SaxesParser();
  let zone: string | undefined;
  parser.on("error", ({ message }) => {
    throw new InputError(`line ${parser.line}: this XML is damaged: ${message.replace(/^[\d:]+ |\.$/g, "")}`);
  });
  parser.on("opentag", ({ name: tag, attributes }) => {
    const { name, number, Name, Quantity, Sideboard = "false" } = attributes as Partial<Record<string, string>>;
    if (tag === "zone") zone = name ?? "main";
    else if (tag === "Cards") zone = /^(?:false|0)$/i.test(Sideboard.trim()) ? "main" : "side";
    if (zone === undefined || (tag !== "card" && tag !== "Cards")) return;
    if (!zones.has(zone)) zones.set(zone, []);
    zones.get(zone)!.push(at(`line ${parser.line}`, () => entryOfCells(name ?? Name, number ?? Quantity)));
  });
  parser.write(text.trimEnd().replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1")).close();
  if (zones.size === 0)
    throw new InputError("this XML has no cards of Cockatrice or Magic Online; export the deck as text or CSV");

  const others = [...zones].filter(([name]) => name !== "main");
  return {
    entries: zones.get("main") ?? [],
    leftOut: others.flatMap(([, entries]) => entries),
    remarks: others.map(
      ([name, entries]) =>
        `left out the ${counted(cardsIn(entries), "card")} of ${name === "side" ? "the sideboard" : quoted(name)}`,
    ),
  };
}
