import { type OddsOptions, odds } from "../../../src/index.js";

/** A command's arguments as the library's. */
export function callOf(args: string[], more: OddsOptions = {}) {
  const options: Record<string, string[]> = {};
  const questions = args.filter((word, index) => {
    const flag = args[index - 1];
    if (flag?.startsWith("-") && flag !== "--replace") (options[flag.replace(/^-+/, "")] ??= []).push(word);
    else return !word.startsWith("-");
  });
  const { g: [game] = [], deck: [deck] = [], "deck-size": [size] = [], ...lists } = options;
  return odds(questions, {
    game,
    deck,
    deckSize: size ? Number(size) : undefined,
    replace: args.includes("--replace"),
    ...lists,
    ...more,
  });
}
