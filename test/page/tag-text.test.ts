import { expect, test } from "vitest";
import { givenTags, parseTag, tagLine } from "../../src/page/tag-text.js";

test("a line is parted at the commas between its choices, and at no others", () => {
  const choices = ["Forest", "Urza's", "'Thalia, Guardian'", `"Jace's, Too"`, "name = 'A, B'", "(cost <= 2 or Elf)"];
  expect(parseTag(tagLine({ name: "Land", choices }))).toEqual({ name: "Land", choices });
});

test("a name without cards is not given to the command, and a faulty line is", () => {
  expect(givenTags("Land = \n\nElf = Scout \nForest")).toEqual(["Elf = Scout", "Forest"]);
});
