// The names that are given to cards, a line for each: "Land = Forest, 'Sacred Foundry'". Ticking a card edits that text.

import { QUOTED_NAME } from "../model/questions/tokens.js";

export interface Tag {
  name: string;
  /** Choices of cards, as they were written. */
  choices: string[];
}

/** Up to a comma that is in no name and no brackets. A word may have an apostrophe in it. */
const CHOICE = new RegExp(String.raw`(?:${QUOTED_NAME}|[\p{L}\p{N}]+(?:['’]\p{L}+)*|\([^()]*\)|[^,])+`, "gu");

export function tagLines(text: string): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

export function parseTag(line: string): Tag {
  const [name, ...rest] = line.split("=");
  const choices = rest.join("=").match(CHOICE) ?? [];
  return { name: name.trim(), choices: choices.map((choice) => choice.trim()).filter(Boolean) };
}

export function tagLine({ name, choices }: Tag): string {
  return `${name} = ${choices.join(", ")}`;
}

/** For `--tag`. A name that is still waiting for its first card is none. */
export function givenTags(text: string): string[] {
  return tagLines(text)
    .map((line) => line.trim())
    .filter((line) => !/^[^=]*=$/.test(line));
}
