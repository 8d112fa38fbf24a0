// Steps as people type, paste and save them mean the same as clean ones.

import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/cli.js";
import { fractionsOf } from "./support.js";

const deck = "3 Urza's Saga\n2 Path to Exile\n2 Circle: Red\n4 Café";
const CLEAN = `draw 2 # the player's hand
repeat 2:
  if "Path to Exile" >= 1:
    move 1 "Path to Exile" to aside
    set wins = wins + 1
  else if Urza's Saga:
    draw 1 "Circle: Red"
  else:
    draw 1 not Café
draw until hand - aside >= 3
`;
const answerWith = (steps: string | string[]) => fractionsOf("100 * wins + 10 * hand + Café", { deck, steps });
const indentedBy = (unit: string) => CLEAN.replace(/^ +/gm, (spaces) => unit.repeat(spaces.length / 2));

test.each<[string, string | string[]]>([
  ["tabs", indentedBy("\t")],
  ["four spaces", indentedBy("    ")],
  ["no-break spaces", CLEAN.replaceAll("  ", "\u00a0\u00a0")],
  ["tabs between words", CLEAN.replace(/(?<=draw|if|set) /g, "\t")],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["capitals", CLEAN.toUpperCase()],
  ["a capital on each line", CLEAN.replace(/(?<=^ *)\w/gm, (letter) => letter.toUpperCase())],
  ["curly quotes", CLEAN.replace(/"(.*?)"/g, "“$1”").replaceAll("'", "’")],
  ["single quotes", CLEAN.replaceAll('"', "'")],
  ["blank lines and spaces at the ends", CLEAN.replaceAll("\n", "  \n \n\n")],
  ["comments at any depth", CLEAN.replaceAll("\n", " # a: b; 'c\n       # d\n")],
  ["semicolons at the ends", CLEAN.replace(/(?<=[^:\n])$/gm, ";")],
  ["spaces before colons", CLEAN.replaceAll(":\n", " :\n")],
  ["full-width signs", CLEAN.replaceAll(":\n", "：\n").replaceAll(" = ", "＝").replaceAll(">=", "≥")],
  ["all lines indented", CLEAN.replace(/^/gm, "    ")],
  ["a Markdown fence", `\`\`\`text\n${CLEAN}\`\`\``],
  ["a byte order mark and zero-width spaces", `\ufeff${CLEAN.replaceAll("draw", "\u200bdraw")}`],
  ["decomposed accents", CLEAN.normalize("NFD")],
  [
    "filler words",
    CLEAN.replace("draw 2", "draw 2 cards").replace("repeat 2", "repeat 2 times").replace('draw 1 "', 'draw a "'),
  ],
  ["blocks on the line of their colon", CLEAN.replaceAll(":\n    ", ": ").replace("aside\n    set", "aside; set")],
  ["an option for each line", CLEAN.trim().split("\n")],
])("%s", async (_, steps) => {
  expect(await answerWith(steps)).toEqual(await answerWith(CLEAN));
});

test.each<[string, Buffer]>([
  ["UTF-8", Buffer.from(CLEAN)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${CLEAN}`)],
  ["UTF-16, as PowerShell writes it", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
])("a file in %s", async (_, bytes) => {
  expect(await answerWith(join(scratch({ game: bytes }), "game"))).toEqual(await answerWith(CLEAN));
});
