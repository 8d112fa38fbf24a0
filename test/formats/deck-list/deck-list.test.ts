import { join } from "node:path";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { loadDeckList } from "../../../src/formats/deck-list/load-deck-list.js";
import { scratch } from "../../support/cli.js";
import { scaled } from "../../support/runs.js";
import { workbook } from "../../support/workbook.js";

/** Each entry as "4 Bolt", with its properties after a bar. */
async function read(deck: string | Uint8Array) {
  const { entries, remarks } = await loadDeckList(typeof deck === "string" ? deck : join(scratch({ deck }), "deck"));
  const cards = entries.map(({ count, upTo, name, properties }) =>
    [`${count}${upTo ? `..${upTo}` : ""} ${name}`, ...(properties?.values() ?? [])].join("|"),
  );
  return { cards, remarks: remarks.join("\n") };
}

test.each([
  ["24 Land, 36x Spell; 2 x Elf, Orc x3", ["24 Land", "36 Spell", "2 Elf", "3 Orc"]],
  ["5x1, 3×3, 7, -1", ["5 1", "3 3", "1 7", "1 -1"]],
  ["1..3", ["1 1", "1 2", "1 3"]],
  ["4x1..2, 20..28 Land", ["4 1", "4 2", "20..28 Land"]],
  ["red:5, blue = 3", ["5 red", "3 blue"]],
  ["Room 1, Room 2", ["1 Room 1", "1 Room 2"]],
  ["Heads, Tails", ["1 Heads", "1 Tails"]],
  [
    `4 "Thalia, Guardian", 'Jace, Mind', 2 Urza's Saga, 1 Xenagos`,
    ["4 Thalia, Guardian", "1 Jace, Mind", "2 Urza's Saga", "1 Xenagos"],
  ],
])("reads the inline list %s", async (deck, cards) => expect(await read(deck)).toEqual({ cards, remarks: "" }));

const BOLTS = ["4 Lightning Bolt", "2 Thalia, Urza's Guard"];

test.each([
  "4 Lightning Bolt\n2 Thalia, Urza's Guard",
  "\ufeff4x Lightning Bolt \r\n\r\n2x\tThalia, Urza's Guard\r\n",
  "Deck\n4 Lightning Bolt (M10) 146\n2 Thalia, Urza's Guard (dka) 24a *F*",
  "4 [M10] Lightning Bolt\n2 Thalia, Urza's Guard (DKA) # for now",
  "* 4 Lightning Bolt SVI 194\n* 2 Thalia, Urza's Guard PR-SV 27\n\nTotal Cards: 6",
  "4 Lightning Bolt|M10\n2 Thalia, Urza's Guard+|DKA|1",
  "4 Lightning Bolt (WC02) cr61sb\n2 Thalia, Urza's Guard\n6 cards",
  "4 Lightning Bolt\nSubtotal: 4\n2 Thalia, Urza's Guard\n2 total\n6 cards in total",
  "Card;Number of copies\nLightning Bolt;4\nThalia, Urza's Guard;2",
  "QuantityX;Name\n4x;Lightning Bolt\n2x;Thalia, Urza's Guard",
  "Lightning Bolt x4\nThalia, Urza's Guard x2",
  "Lightning Bolt: 4\nThalia, Urza's Guard: 2",
  '4,Lightning Bolt\n2,"Thalia, Urza\'s Guard"',
  "Lightning Bolt;4;;\nThalia, Urza's Guard;2;;",
  '4 Lightning Bolt,\n"2 Thalia, Urza\'s Guard",',
  'Name,Qty\nLightning Bolt,4\n"Thalia, Urza\'s Guard",2',
  "copies;card name\n4;Lightning Bolt\n2,0;Thalia, Urza's Guard",
  "| Count | Name |\n|---|---|\n| 4 | Lightning Bolt |\n| 2 | Thalia, Urza's Guard |",
  "<table>\n<tr><th>Name<th>Qty\n<tr><td><b>Lightning Bolt</b><td>4\n<tr><td>Thalia, Urza&#39;s Guard<td>2</table>",
  "Name                  Count\nLightning Bolt        4\nThalia, Urza's Guard  2",
  iconv.encode("4 Lightning Bolt\r\n2 Thalia, Urza's Guard", "utf16"),
  workbook({
    Deck: [
      ["Name", "Count"],
      ["Lightning Bolt", 4],
      ["Thalia, Urza's Guard", 2],
    ],
  }),
  workbook({
    Deck: [
      [4, "Lightning Bolt"],
      [2, "Thalia, Urza's Guard"],
    ],
  }),
  workbook({ Deck: BOLTS.map((line) => [line]) }),
])("reads form %# as the same six cards", async (deck) =>
  expect(await read(deck)).toEqual({ cards: BOLTS, remarks: "" }),
);

test.each([
  [
    "Burn\n// mine\nLands (20)\n20 Mountain\n\nTrainer: 4\n4 Switch",
    ["20 Mountain|Lands", "4 Switch|Trainer"],
    /"Burn" on line 1 for a title.*\n.*comment on line 2/,
  ],
  [
    "Creatures\n4 Elf\nLands\n9 Forest\n\nRamp\n1 Ring",
    ["4 Elf|Creatures", "9 Forest|Lands", "1 Ring|Ramp"],
    /"Ramp" on line 6 for a heading/,
  ],
  ["9 LANDS\n9 Forest\n4 CREATURES\n4 Elf", ["9 Forest|LANDS", "4 Elf|CREATURES"], /^$/],
  ["9 Lands\n9 Bolt", ["9 Lands", "9 Bolt"], /^$/],
  ["Lands (9)\n9 Forest\n\n4 Elf", ["9 Forest|Lands", "4 Elf"], /^$/],
  ["Lands (10)\n9 Forest", ["9 Forest|Lands"], /line 1 says 10, but "Lands" has 9 cards/],
  ["4 Elf\nTotal: 60", ["4 Elf"], /says 60 cards, but there are 4/],
  ["4 Elf\n\nSideboard (3)\nCreatures (2)\n2 Orc\nSpells (1)\n1 Zap", ["4 Elf"], /left out the 3 cards of "Sideboard"/],
  ["Commander\n1 Krenko\n\n4 Elf\nSB: 2 Orc", ["4 Elf"], /1 card of "Commander"\n.*2 cards of "SB"/],
  ["60 Forest\n\n15 Orc", ["60 Forest"], /15 cards from line 3 on as a sideboard/],
  [
    "1x Ring (c21) 263 [Ramp,Rock]\n1x Krenko [Commander{top}]\n2 Fire // Ice #Burn\n3 Snatch (Red)",
    ["1 Ring|Ramp;Rock", "2 Fire // Ice|Burn", "3 Snatch (Red)"],
    /left out the 1 card/,
  ],
  ["Sol Ring\nKrenko, Mob Boss", ["1 Sol Ring", "1 Krenko, Mob Boss"], /each is one card/],
  [
    "My deck\nname;count;cost;type\nElf;4;1,5;Creature\nForest;9;;Land\nTotal;13",
    ["4 Elf|1.5|Creature", "9 Forest|Land"],
    /title\nleft out "Total 13"/,
  ],
  ["name,board\nElf,main\nOrc,sideboard", ["1 Elf|main"], /left out the 1 card/],
  ["poker", ["1 poker"], /no file is named "poker"/],

  ["// Lands\n20 Mountain\n\n// Burn\n40 Bolt", ["20 Mountain|Lands", "40 Bolt|Burn"], /line 4 for a heading$/],
  [
    "# Mine\n# Ramp\n1 Ring\n# Lands\n9 Forest\n# Removal (2)\n# cheap\n2 Zap",
    ["1 Ring|Ramp", "9 Forest|Lands", "2 Zap|Removal"],
    /comments on lines 1 and 7/,
  ],
  ["// Lands\n// basic\n9 Forest\n// 2 Swamp\n1 Island", ["9 Forest|Lands", "1 Island|Lands"], /lines 2 and 4/],
  ["// 9 Lands\n9 Forest\n// 1 Ramp\n1 Ring", ["9 Forest|Lands", "1 Ring|Ramp"], /for a heading$/],
  ["// Sideboard\n2 Ooze\n\n// Burn\n4 Bolt", ["4 Bolt|Burn"], /"Sideboard" to end above line 4/],
  ["4 Elf\n// Sideboard\n2 Ooze\n// against red\n3 Zap", ["4 Elf"], /the 5 cards/],
  [
    "****** A Card Game Deck List ******\n\n##Pokémon - 4\n\n* 4 Mew FST 113\n\nTotal Cards - 4\n\n****** Deck list generated by a program ******",
    ["4 Mew|Pokémon"],
    /^left out the comments on lines 1 and 9$/,
  ],

  ["Deck\n4 Bolt\n56 Mountain\n\n3 Abrade", ["4 Bolt", "56 Mountain"], /3 cards from line 5 on as a sideboard/],
  ["21 Forest\n\n40 Elf\n\n15 Orc\n", ["21 Forest", "40 Elf"], /15 cards from line 5 on as a sideboard/],
  ["40 Forest\n\n5 Orc", ["40 Forest", "5 Orc"], /kept the 5 cards from line 3 on/],
  ["48 Forest\n\n12 Orc", ["48 Forest", "12 Orc"], /^$/],
  ["2 Commander\n5 Soldier", ["2 Commander", "5 Soldier"], /^$/],
  ["Card,Quantity,Sideboarded\nElf,4,No\nOrc,2,Yes", ["4 Elf|No"], /left out the 2 cards/],
  ["Name,Qty,Category\nElf,4,Ramp\nKrenko,1,Commander\nOrc,2,Maybeboard", ["4 Elf|Ramp"], /left out the 3 cards/],
  ["Name,Qty\nElf,4\nSideboard,\nOrc,2", ["4 Elf"], /left out the 2 cards/],

  ["60 card burn deck\n\n4 Bolt", ["4 Bolt"], /line 1 for a title/],
  ["2024 World Championship\n\n4 Bolt", ["4 Bolt"], /line 1 for a title/],
  [
    "2000 losing tickets\n4 prizes",
    ["2000 losing tickets", "4 prizes"],
    /for cards, so the list has 2,004 cards; for 4/,
  ],
  ["4 Card Draw\n\n4 Total War", ["4 Card Draw", "4 Total War"], /^$/],
  ["4 Bolt\n24 cards", ["4 Bolt"], /says 24 cards, but there are 4/],
  ["Card,Count\nA,9\nSubtotal,9\nTotal War,1\nTotal cards,10\nTotal,12", ["9 A", "1 Total War"], /"Total 12"/],
  ["Name,Burn deck\nAuthor,Me\n\nCard,Count\nBolt,4\nB,20", ["4 Bolt", "20 B"], /"Author Me" on line 2 for a title/],

  ["Card,Number,Cost\nElf,4,1\nOrc,2,3", ["4 Elf|1", "2 Orc|3"], /took the column "number" for the count/],
  ["#,Card\n4,Elf\n2,Orc", ["4 Elf", "2 Orc"], /took the column "#" for the count/],
  ["#,Card\n1,Elf\n2,Orc\n3,Imp", ["1 Elf|1", "1 Orc|2", "1 Imp|3"], /each row is one card/],
  ["Name,Set,Number\nMew,FST,113", ["1 Mew|FST|113"], /each row is one card/],
  ["Card,Stock\nElf,4", ["1 Elf|4"], /each row is one card/],
  ["name,cost\nFireball,X\nBolt,1", ["1 Fireball|X", "1 Bolt|1"], /each row is one card/],
  ["# Lands\n20 Mountain\n14 Island", ["20 Mountain|Lands", "14 Island|Lands"], /^$/],
  ["Name,Count,Sideboard\nElf,4,1\nOrc,2,2", ["4 Elf|1", "2 Orc|2"], /^$/],
  ["Value,Count\n1,4\n2,3", ["4 1|1", "3 2|2"], /^$/],
  ["Bolt x4\n7 Colored Fish x3", ["4 Bolt", "3 7 Colored Fish"], /the last number for the count on line 2/],
  ["1,4\n2,3", ["1 4", "2 3"], /the first number for the count on lines 1 and 2/],
  ["4 Bolt,20 Mountain\n3 Borrowing 100,000 Arrows", ["4 Bolt", "20 Mountain", "3 Borrowing 100,000 Arrows"], /^$/],
  ["1x Opt (xln)\n2x Shock (dom) *F*", ["1 Opt", "2 Shock"], /took \(xln\) and \(dom\) for a set's code/],
  ["3 Snatch (red)\n2 Snatch (blue) [Attack]", ["3 Snatch (red)", "2 Snatch (blue)|Attack"], /^$/],
  ["1x Opt (xln) [Draw]\n2 Elf [ETB] [MANA]", ["1 Opt|Draw", "2 Elf|ETB;MANA"], /^$/],
  [
    workbook({
      Deck: [
        ["name", "count", "rate"],
        ["A", 1, 1 / 3],
        ["B", 1, "1.5E+00"],
        ["C", 1, 2e-7],
      ],
    }),
    ["1 A|0.333333333", "1 B|1.5", "1 C|0.000000200000"],
    /^rounded "rate" to 9 decimals, as 0.333333333 on line 2$/,
  ],
])("reads %j, and tells what it decided", async (deck, cards, remarks) => {
  expect(await read(deck)).toEqual({ cards, remarks: expect.stringMatching(remarks) });
});

test.each([
  ["SB:\n2 Orc", "SB"],
  ["2 Sideboard\n2 Orc", "Sideboard"],
  ["Sideboard 2\n2 Orc", "Sideboard"],
  ["[Sideboard]\n2 Orc", "Sideboard"],
  ["--- Sideboard ---\n2 Orc", "Sideboard"],
  ["// Sideboard cards\n2 Orc", "Sideboard cards"],
  ["== EXTRA DECK (2 cards) ==\n2 Orc", "EXTRA DECK"],
  ["1 Orc *CMDR*\n1 Imp # !Commander", "Commander"],
  ["2x Orc [Commander{top}]", "Commander"],
  ["2x Orc [Ideas{noDeck}{noPrice},Ramp]", "Ideas"],
])("leaves out %j", async (rest, name) => {
  expect(await read(`4 Elf\n${rest}`)).toEqual({ cards: ["4 Elf"], remarks: `left out the 2 cards of "${name}"` });
});

test.each([
  ["red 5, blue 3", "write 5 red"],
  ["5red, 3blue", "write 5 red"],
  ["7 Colored Fish x3, Bolt x4", "two counts"],
  [
    "4 Thalia, Guardian",
    '"Guardian" has no count: write 1 Guardian, or if it is part of a name, "Thalia, Guardian" in quotes',
  ],
  ["1,000 Land", "write 1000 or 1, 000"],
  ["my-deck.txt", "cannot read my-deck.txt"],
  ["decks/burn", "cannot read decks/burn"],
  ["20-28 Land", "20..28 Land"],
  ["28..20 Land", "write 20..28"],
  ["2.5 Land", "whole number"],
  ["24 Land 36 Spell", "put a comma between entries"],
  ['4 "Thalia', "quotes go in pairs"],
  ["1..99999999999", "up to 10,000 cards"],
  ["", "no cards"],
  ["4 Elf\nSol Ring\n4 Orc", 'line 2: "Sol Ring" has no count'],
  ["4 Elf\nOrc (2)", "write 2 Orc"],
  ["4 Elf\n1,000 Orc", "line 2"],
  ["4,Elf,Creature\n4,Orc,Creature", "needs a header"],
  ["4 Elf | 2\n4 Orc | 3", "needs a header"],
  ["4 Elf | Creature | Green\n4 Orc", "needs a header"],
  ["name,count\nElf,four", 'line 2: the count of "Elf" is "four"'],
  ["name,count\nElf,4\nOrc,", 'line 3: "Orc" has no count'],
  ["count,name\n4,Elf\n2,Thalia, Guard\n4,Orc", 'line 3: "Guard" is in no column'],
])("refuses %j", async (deck, cause) => {
  await expect(read(deck)).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(cause) });
});

test("any text gives cards or a clear error, and a counted line is in the deck or in a remark", async () => {
  const pieces =
    "4|2x|x3|1..3|,|;|\t|\"|'|:|(2)|#|//|SB:|Sideboard|Lands|Total|name|count|Elf|(M10) 1|[a]| | |\n|\n".split("|");
  const noise = fc.string({
    unit: fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 20 }, fc.string({ unit: "binary", maxLength: 1 })),
  });
  const property = fc.asyncProperty(noise, noise, fc.boolean(), async (before, after, hasMarker) => {
    const list = await read(hasMarker ? `${before}\n977 Marker\n${after}` : `${before}\n${after}\n.`).catch(
      (error: Error) => error,
    );
    if (list instanceof Error) expect(list.name, list.stack).toBe("InputError");
    else
      expect(hasMarker ? list.cards.join() + list.remarks : list.cards.join()).toMatch(
        hasMarker ? /977 Marker|left out the (?:9[789]\d|[\d,]{4,}) cards/ : /\d/,
      );
  });
  await fc.assert(property, { seed: 15, numRuns: scaled(1500) });
});
