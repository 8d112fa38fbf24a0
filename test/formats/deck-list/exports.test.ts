import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { odds } from "../../../src/features/odds/odds.js";
import { loadQuestionDeck } from "../../../src/features/odds/question-deck.js";
import { loadDeckList } from "../../../src/formats/deck-list/load-deck-list.js";
import { cardsIn } from "../../../src/model/deck-list.js";
import { scaled } from "../../support/runs.js";

const fixture = (name: string) => join(import.meta.dirname, "fixtures", name);
const sizeOf = async (deck: string | string[]) => cardsIn((await loadDeckList(deck)).entries);
const copiesOf = async (deck: string, name: string) => {
  const { answers } = await odds([`${name} >= 1`], { deck, draw: 1, threads: 1 });
  return Math.round(answers[0].rows[0].probability * (await sizeOf(deck)));
};

test.each([
  ["commander-twice.txt", 99],
  ["second-category.txt", 99],
  ["draft-sideboard.txt", 40],
  ["arena-korean.txt", 60],
  ["leader.txt", 50],
  ["hearthstone.txt", 30],
  ["cockatrice.cod", 60],
  ["forge.dck", 60],
  ["footer.txt", 40],
  ["empty-set-code.txt", 60],
  ["no-types.txt", 60],
])("%s has %i cards", async (name, size) => expect(await sizeOf(fixture(name))).toBe(size));

const CODE = "AAECAZICBHBvbmRzIGFuZCBmcm9ncyBhbmQgbmV3dHM=";

test.each([
  ["Commander\n1 Queen *CMDR*\n\nCreatures\n9 Bee", "9 Bee"],
  ["//Commander\n1 Queen # !Commander\n//Creatures\n9 Bee", "9 Bee"],
  ["Commander\n\nCreatures\n9 Bee\n\nLands\n5 Field", "9 Bee, 5 Field"],
  ["Commander (1)\n1 Queen *CMDR*\nCreatures (9)\n9 Bee", "9 Bee"],
  ["Maybeboard\n1x Wasp [Maybeboard{noDeck}]\n\nRamp\n9x Bee [Ramp]", "9 Bee"],
  ['Name,Qty,Categories\nBee,9,"Ramp,Maybeboard"\nWasp,1,"Maybeboard,Ramp"', "9 Bee"],
  ["Name,Qty,Category,Secondary Categories\nBee,9,Ramp,Sideboard\nWasp,1,Sideboard,", "9 Bee"],
  ["About\nName Hive 2\n\nCompanion\n1 Cat (IKO) 2\n\nDeck\n9 Bee (M21) 1\n\nSideboard\n1 Cat (IKO) 2", "9 Bee"],
  ...[
    ["Commandant", "Deck", "Réserve"],
    ["Kommandeur", "Deck", "Sideboard"],
    ["Compañero", "Mazo", "Banquillo"],
    ["Comandante", "Mazzo", "Sideboard"],
    ["Companheiro", "Deck", "Reserva"],
    ["Командир", "Колода", "Сайдборд"],
    ["統率者", "デッキ", "サイドボード"],
    ["指挥官", "套牌", "备牌"],
  ].map(([first, deck, side]) => [`${first}\n1 Queen\n\n${deck}\n9 Bee\n\n${side}\n20 Wasp`, "9 Bee"]),
  [
    "Name: Sting\nHero: Queen, of Hives\nFormat: Blitz\n\nArena cards\n1x Helm\n\nDeck cards\n2x Jab (red)\n\nMade with ❤️ at Deckyard\nSee it @ https://example.org/1",
    "2 Jab (red)",
  ],
  ["Class: Ninja\nHero: Queen\nWeapons: Pin, Pin\n\n(3) Jab (red)\n(2) Jab (blue)", "3 Jab (red), 2 Jab (blue)"],
  ["Hero\n1 Queen\n\nWeapons\n2 Pin\n\nEquipment\n4 Helm\n\nActions\n9 Jab", "9 Jab"],
  ["Leaders\n1 | Queen | Of Hives\n\nBase\n1 | Hive\n\nDeck\n3 | Bee | Busy\n2 | Sting", "3 Bee | Busy, 2 Sting"],
  ["4 Queen, of Hives\n3 Bee | Busy\n2x Sting | Sharp", "4 Queen, of Hives, 3 Bee | Busy, 2 Sting | Sharp"],
  ["# Material Deck\n1 Spirit\n1 Ring\n\n# Main Deck\n4 Bee\n\n# Sideboard\n2 Wasp", "4 Bee"],
  ["Legend:\n1 Queen\n\nChampion:\n1 Ace\n\nMainDeck:\n3 Bee\n\nBattlefields:\n3 Field\n\nRunes:\n12 Rune", "3 Bee"],
  ["Leader\n1 Queen\n\n4 Bee", "4 Bee"],
  ["1 Queen [Leader]\n4 Bee", "4 Bee"],
  ["Name,Qty,Section\nQueen,1,Leader\nBee,4,Main", "4 Bee"],
  ["Id,Name,Qty,Type\nOP99-002,Bee,25,Event\nOP99-001,Queen,1,Leader\nOP99-003,Ant,25,Event", "25 Bee, 25 Ant"],
  ["50 Bee (ST99-002)\n1 Queen (ST99-001)", "50 Bee (ST99-002)"],
  ["Creatures\n56 Bee\n\nEquipment\n4 Pin", "56 Bee, 4 Pin"],
  ["Commander\n1 Queen\n\nMainboard\n90 Bee\n\nEquipment\n9 Pin", "90 Bee, 9 Pin"],
  ["#created by me\n#main\n1234\n1234\n#extra\n55\n!side\n66", "1 1234, 1 1234"],
  ["Pokémon: 1\n4 Bee SVI 1\n\nEnergy: 1\n6 Grass Energy SVE 1\n\nTotal Cards: 10", "4 Bee, 6 Grass Energy"],
  [
    `### Pond\n# 2x (1) Frog\n# 1x (4) Band\n#   1x (9) Newt\n#\n${CODE}\n# To use this deck, copy it`,
    "2 Frog, 1 Band",
  ],
  [`# (1) Frog\n# (2) Newt\n#\n${CODE.slice(0, -1).repeat(20)}`, "1 Frog, 1 Newt"],
  ["4 Bee\n# 2x (1) Frog", "4 Bee"],
  [
    "[metadata]\nName=Bees\nDeck Type=constructed\n[Avatar]\n1 Owl|VAN\n[Main]\n4 Bee+|PLST|[DMU-72]\n2 Ant|MPS_KLD|1\n[Attractions]\n9 Ride|UNF",
    "4 Bee, 2 Ant",
  ],
  [
    `NAME:Bees\n4 [M10:14] Bee\nSB: 1 [M10:2] Ant\nLAYOUT MAIN:(1,1)(NONE,false,50)|${"([M10:14]),".repeat(60)}`,
    "4 Bee",
  ],
  ["4 Bee ()\n3 Ant () 12a\n2 Fly (MPS_KLD) 7\n1 Moth (PLST) DMU-72", "4 Bee, 3 Ant, 2 Fly, 1 Moth"],
  ["4 Bee\n2 Ant\nExported from Deckyard\nwww.example.org", "4 Bee, 2 Ant"],
  ["4 Bee\n2 Ant\n\nExported on May 5, 2024", "4 Bee, 2 Ant"],
  ["4 Bee\n2 Ant\n\n2024 Deckyard, all rights reserved", "4 Bee, 2 Ant"],
  ["Worker Bee 4\nField (M10) 2 20\n\nSideboard\nAnt 2", "4 Worker Bee, 20 Field"],
  ["4 Bee\n\nPrice: $120\nViews: 12", "4 Bee"],
  ["Apollo 11\nSol Ring\nRoute 66", "1 Apollo 11, 1 Sol Ring, 1 Route 66"],
  ["Bee\nAnt\n\nMade with Deckyard", "1 Bee, 1 Ant"],
  ["* 4 Bee # https://example.org\nAnt x2", "4 Bee, 2 Ant"],
  ["4 Bee\nArtifacts (2)\n// Equipment\n2 Pin", "4 Bee, 2 Pin"],
  ["Deck\n38 Bee\n\nEquipment\n2 Pin", "38 Bee, 2 Pin"],
  ["Land 24\nSpell 36", "24 Land, 36 Spell"],
  ["Bee 4\nAnt 2\n7 Year Locust 3", "4 Bee, 2 Ant, 3 7 Year Locust"],
  ["red=5\nblue = 3", "5 red, 3 blue"],
  ["Bee 4x\nAnt 2x", "4 Bee, 2 Ant"],
  ["Room 4\nRoom 7", "1 Room 4, 1 Room 7"],
  ["Bee (M10) 4\nAnt SVI 7", "1 Bee, 1 Ant"],
  ["2..8 Isle, Far (M10) 1 #Land\n4 Bee", "2..8 Isle, Far, 4 Bee"],
  ["Isle x2..8\nBee x4", "2..8 Isle, 4 Bee"],
  ["name,count\nIsle,2..8\nBee,4", "2..8 Isle, 4 Bee"],
  ["40 Bee\n\n20 Mountain", "40 Bee, 20 Mountain"],
  ["20 Field\n20 Bee\n\n59 Ant", "20 Field, 20 Bee, 59 Ant"],
  [
    '\n<?xml version="1.0"?>\n<Deck><NetDeckID>0</NetDeckID><Cards Quantity="4" Sideboard="false" Name="Bee &amp; Ant"/>\n<Cards Quantity="2" Sideboard="true" Name="Wasp"/></Deck>',
    "4 Bee & Ant",
  ],
  [
    '<cockatrice_deck><zone name="tokens"><card number="1" name="Egg"/></zone><zone name="main"><card number="4" name="Bee"/></zone></cockatrice_deck>',
    "4 Bee",
  ],
])("reads %j", async (deck, cards) => {
  const { entries } = await loadDeckList(deck);
  expect(entries.map(({ count, upTo, name }) => `${count}${upTo ? `..${upTo}` : ""} ${name}`).join(", ")).toBe(cards);
});

test.each([
  ["17 Field\n23 Bee\n\n20 Ant", 40, 60, "remove the blank line above", "17 Field\n23 Bee\n20 Ant"],
  ["45 Bee\n\n31 Ant", 45, 76, "remove the blank line above", "45 Bee\n31 Ant"],
  ["1 Queen\n\n99 Bee", 99, 100, "remove the blank line below them", "1 Queen\n99 Bee"],
  ["40 Bee\n\n20 Forest", 60, 40, 'write "Sideboard" above', "40 Bee\n\nSideboard\n20 Forest"],
  ["60 Bee\n\n20 Ant", 80, 60, 'write "Sideboard" above', "60 Bee\n\nSideboard\n20 Ant"],
  ["60 Bee\n\nZapas:\n15 Ant", 75, 60, 'write "Sideboard" above', "60 Bee\n\nZapas:\nSideboard\n15 Ant"],
  ["1xOP99-001\n50xOP99-002", 50, 51, 'put it in a section "Deck"', "Deck\n1xOP99-001\n50xOP99-002"],
  ["1 Queen\n50 Bee", 51, 50, 'put it alone in a section "Leader"', "Leader\n1 Queen\n\n50 Bee"],
  ["Hero\n1 Queen\n\nUnits\n9 Bee", 9, 10, 'call that section "Deck"', "Deck\n1 Queen\n\nUnits\n9 Bee"],
  ["Units:\n9 Bee\nWeapons:\n3 Pin", 12, 9, 'call that section "Sideboard"', "Units:\n9 Bee\nSideboard:\n3 Pin"],
  ["4 Bee\nTrap\n4 Ant", 8, 9, "start that line with 1", "4 Bee\n1 Trap\n4 Ant"],
  ["4 Bee\nCommander\n4 Ant", 4, 9, "start that line with 1", "4 Bee\n1 Commander\n4 Ant"],
  ["Bee\nExtra\nAnt", 1, 3, "start every line with 1", "1 Bee\n1 Extra\n1 Ant"],
  ["Sol Ring\n4 Ant", 4, 5, "start that line with 1", "1 Sol Ring\n4 Ant"],
  ["4 Ant\n\nSol Ring", 4, 5, "start that line with 1", "4 Ant\n\n1 Sol Ring"],
  ["Bee 4\nAnt 3", 7, 2, "start each line with 1", "1 Bee 4\n1 Ant 3"],
  ["4 Bee\nSideboard\n2 Ant\nRamp:\n3 Fly", 7, 4, "remove that line", "4 Bee\nSideboard\n2 Ant\n3 Fly"],
  ["4 Bee\n2 Ant [Ramp,Sideboard]", 6, 4, "put that category first", "4 Bee\n2 Ant [Sideboard,Ramp]"],
  [
    "4 Bee\nSideboard\nCreatures\n1 Ant\nInstants\n1 Zap",
    4,
    6,
    "remove line 2",
    "4 Bee\nCreatures\n1 Ant\nInstants\n1 Zap",
  ],
  ["Card,Number\nBee,4\nAnt,3", 7, 2, 'head it "id"', "Card,id\nBee,4\nAnt,3"],
])("a guess about %j tells both sizes, and its advice gives the other", async (deck, size, other, advice, edited) => {
  const { entries, remarks } = await loadDeckList(deck);
  expect(cardsIn(entries)).toBe(size);
  expect(remarks.join("\n")).toMatch(new RegExp(`so the list has ${size} cards?; for ${other}, ${advice}`));
  expect(await sizeOf(edited)).toBe(other);
});

test.each([
  ["3b Spell, 4 Land", 'correct "3b", or for one card of that name write 1 "3b Spell"'],
  ["4 Land\n3b Spell\n4 Bee", 'line 2: the count in "3b Spell" is not a whole number'],
  ["4 Land\n\n2O Spell", 'line 3: the count in "2O Spell"'],
  ["4 Land\n\n3b Spell\n4 Bee", 'line 3: the count in "3b Spell"'],
  ["4 Land\n8..2 Isle", "line 2: a span starts at its lower end: write 2..8"],
  ['<Deck>\n<Cards Quantity="four" Name="Bee"/></Deck>', 'line 2: the count of "Bee" is "four"'],
  ['<cockatrice_deck>\n<zone name="main">\n<card number="4" name="Bee"/>', "line 3: this XML is damaged"],
  ['<?xml version="1.0"?>\n<recipe/>', "no cards of Cockatrice or Magic Online"],
  [`### Pond\n${CODE}`, "the deck list has no cards"],
])("refuses %j", async (deck, cause) => {
  await expect(loadDeckList(deck)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(cause),
  });
});

test("a card with a number answers to the number, the name and both", async () => {
  const deck = "4 OP99-010 Pilot\n2 Pilot (OP99-011)\n3 | Bee | Busy";
  const names = ["'OP99-010'", "'OP99-010 Pilot'", "Pilot", "'OP99-011'", "Bee"];
  expect(await Promise.all(names.map((name) => copiesOf(deck, name)))).toEqual([4, 4, 6, 2, 3]);
  expect((await loadQuestionDeck({ deck, hold: "OP99-011" })).hold).toEqual([1]);
});

test.each(["merged-cells.xlsx", "merged-cells.tex"])("a merged cell of %s counts for each row", async (name) => {
  expect([await sizeOf(fixture(name)), await copiesOf(fixture(name), "Land")]).toEqual([60, 24]);
});

test("rows that share a merged name and count are one entry", async () => {
  const deck =
    "<table>\n<tr><th>Name<th>Count<th>Tag<tr><td rowspan=2>Bee<td rowspan=2>4<td>Ramp<tr><td>Flier<tr><td>Ant<td>2<td>Ramp</table>";
  expect([await sizeOf(deck), await copiesOf(deck, "Flier"), await copiesOf(deck, "Ramp")]).toEqual([6, 4, 6]);
});

test("a Hearthstone card has its cost", async () => {
  expect(await copiesOf(fixture("hearthstone.txt"), "count(cost <= 1)")).toBe(8);
});

test("a list without types says how to name its lands, and both ways work", async () => {
  const deck = fixture("no-types.txt");
  await expect(copiesOf(deck, "Lands")).rejects.toThrow(
    /as in tag: "Lands = Forest, Island", or in a file write #Lands at/,
  );
  const { answers } = await odds(["Lands"], { deck, tag: "Lands = Forest, Island", draw: "all" });
  expect(answers[0].mean).toBe(24);
  expect(await copiesOf("12 Forest (ABC) 1 #Lands\n36 Bee (ABC) 3", "Lands")).toBe(12);
});

test("several lists are joined in order, and a guess gives the sizes of the whole", async () => {
  const { entries, remarks } = await loadDeckList(["60 Bee\n\n3 Ant", "10 Island"]);
  expect(entries.map(({ name }) => name)).toEqual(["Bee", "Island"]);
  expect(remarks).toEqual([expect.stringMatching(/^in list 1, left out .* 70 cards; for 73/)]);
});

test("no known cards are no card named S", async () => {
  expect(await loadQuestionDeck({ deck: "4 S, 4 ES, 52 F", hold: " " })).toMatchObject({ hold: [], dead: [] });
});

test("every line is a card, a heading, or left out by name", async () => {
  const cards = ["N ID", "Nx ID (M10) 7", "ID xN", "SB: N ID", "N ID *CMDR*", "N ID [Ramp,Maybeboard]", "N ID|ABC_DEF"];
  const prose = ["ID", "ID:", "// ID", "Format: ID", "https://example.org/ID", "Made with ID"];
  const headings = ["Deck", "Sideboard", "Commander", "Réserve", "Leader:", "Equipment:", "Lands:"];
  const form = fc.constantFrom(...cards, ...cards, ...prose, ...headings, "", "", "");
  const lines = fc.array(fc.tuple(form, fc.constantFrom(1, 2, 15, 20, 40, 60)), { minLength: 1, maxLength: 8 });
  let read = 0;
  const property = fc.asyncProperty(lines, async (drawn) => {
    const rows = [["N ID", 40] as const, ...drawn].map(([shape, count], index) => {
      const name = `Zz${"abcdefghi"[index]}`;
      return { shape, count, name, line: index + 1, text: shape.replace("ID", name).replace("N", String(count)) };
    });
    const list = await loadDeckList(rows.map(({ text }) => text).join("\n")).catch((error: Error) => error);
    if (list instanceof Error) {
      expect(list.message).toMatch(/line \d+: .* has no count|has no cards; /);
      return;
    }
    read++;
    const remarks = list.remarks.join("\n");
    const entries = [...list.entries, ...list.leftOut];
    for (const [index, { shape, count, name, line }] of rows.entries()) {
      const copies = entries.filter((entry) => entry.name === name).map((entry) => entry.count);
      expect(copies).toEqual(cards.includes(shape) ? [count] : []);
      if (!prose.includes(shape) || shape === "ID:") continue;
      const isNamed = remarks.includes(name) || new RegExp(`comments? on lines? .*\\b${line}\\b`).test(remarks);
      expect(isNamed, rows[index].text).toBe(true);
    }
    const told = [...remarks.matchAll(/left out the (\d+) cards?/g)].reduce((all, [, count]) => all + Number(count), 0);
    expect(told).toBe(cardsIn(list.leftOut));
  });
  await fc.assert(property, { seed: 20, numRuns: scaled(600) });
  expect(read).toBeGreaterThan(scaled(300));
});

test.each([
  ["Mountain 24\nShock 36\n\nSideboard\nSmash 15", "has 60 cards; for 2, start each line with 1"],
  ["Room 1\nRoom 2\nRoom 4\n\nSideboard\nRoom 9", "has 3 cards; for 7, move each to the front"],
  [
    "Mountain x24\nShock x36\n7 Colored Fish x3\n\nSideboard\n9 Lives x2",
    "has 63 cards; for 67, make the list a table",
  ],
  ["Commander\n1 Krenko\n\nDeck\n99 Mountain\n\nTo buy (3)\n3 Shock", 'has 102 cards; for 99, write "Sideboard" above'],
])("the other size of %j counts only cards that would be drawn", async (list, note) => {
  expect((await loadDeckList(list)).remarks.join("\n")).toContain(note);
});

test("the end of a sideboard is no guess where the cards below it are left out too", async () => {
  const { remarks } = await loadDeckList("Deck\n60 Mountain\n\nSideboard\n4 Smash\n\nTokens\n1 Goblin");
  expect(remarks.join("\n").match(/for \d+/g)).toEqual(["for 61"]);
});

test.each([
  "60 Mountain\n\nAcquireboard (3)\n3 Shock",
  "60 Mountain\n\nMaybe list\n3 Shock",
  "Board,Qty,Name\nmain,60,Mountain\nacquire,1,Shock",
  "メインデッキ\n60 山\nサイド\n15 粉砕",
  "메인 덱\n60 산\n사이드\n15 분쇄",
  "Count,Name\n1.2E+01,Land\n4.80E+01,Spell",
  "Count;Name\n1,20E+01;Land\n48;Spell",
])("%j has 60 cards", async (list) => expect(await sizeOf(list)).toBe(60));

test.each([
  ["Count,Name\n1.2E+03,Land", '"1.2E+03", not a whole number'],
  ["Count,Name\n1.25E+01,Land", '"1.25E+01", not a whole number'],
  ['<?xml version="1.0"?><deck><card qty="4">Shock</card></deck>', "no cards of Cockatrice or Magic Online"],
])("%j is refused", (list, message) => expect(loadDeckList(list)).rejects.toThrow(message));
