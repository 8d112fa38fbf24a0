// The counter forgets what is not live, caps numbers that are only compared with constants, and sorts alike suits and
// ranks. So each random game uses only a few kinds of term, and many treat all suits or all ranks alike.

import type { Dice } from "./dice.js";
import type { Card } from "./evaluate.js";

/** Writes questions and steps about some cards. */
export function writerFor(
  dice: Dice,
  cards: Card[],
  dealt: string[],
  { replace = false, hasScore = false, decides = false },
) {
  const { pick, between, chance, either } = dice;
  const [tellsSuits, tellsRanks, hasOrder, hasDecimals] = [chance(0.5), chance(0.5), chance(0.25), chance(0.2)];
  const asides = ["aside", "top"].slice(0, between(0, 2));
  const variables = ["x", "y"].slice(0, between(0, 2));
  const piles = [...dealt, ...asides];
  const lets: string[] = [];
  const sign = () => pick("=", "!=", "<", "<=", ">", ">=");
  const small = () => String(pick(0, 1, 1, 2, 2, 3, 4, 6));
  const numeric = () => (hasDecimals && cards[0].cost !== undefined ? pick("rank", "cost") : "rank");
  const property = () => pick("rank", "suit", "suit", "name");
  const plainChoice = (): string =>
    either(
      () => "any",
      tellsSuits && (() => `${pick("", "", "not ")}${pick(...cards).suit ?? cards[0].suit}`),
      tellsRanks && (() => `${numeric()} ${pick("<=", ">=", "=")} ${pick(...cards).rank ?? 1}`),
      tellsRanks &&
        tellsSuits &&
        (() =>
          either(
            () => pick(...cards).name,
            () => `(${plainChoice()}) or ${pick(...cards).name}`,
          )),
    );
  const choice = (): string =>
    tellsRanks && variables.length > 0 && chance(0.3)
      ? `${numeric()}${pick("", "", " % 2", " + 1")} ${sign()} ${pick(...variables, ...lets)}${pick("", "", ` and (${plainChoice()})`, ` or (${plainChoice()})`)}`
      : plainChoice();
  const placed = () =>
    choice() + pick("", "", ` in ${pick(...piles)}`, ` in ${pick(...piles, "deck")}`, ` in ${piles.at(-1)} or deck`);
  const ofDrawn = () =>
    either(
      () => `position ${sign()} ${between(1, 3)} and (${plainChoice()})`,
      () => `${pick("rank", "suit", "name")} ${pick("=", "!=")} previous(#)`.replace(/^(\w+)(.*)#/, "$1$2$1"),
      () => `previous(previous(suit)) = suit or (${plainChoice()})`,
      tellsRanks && (() => `rank ${sign()} ${pick("position", "previous(rank)", "previous(rank) + 1")}`),
    );
  const order = () =>
    either(
      () => `count(${ofDrawn()})`,
      () => `${pick("first", "last")}(${either(plainChoice, ofDrawn)})`,
      () => `streak(${property()})`,
      () => `${pick("distinct", "most")}(${property()}, ${ofDrawn()})`,
      tellsRanks && (() => `${pick("sum", "min", "max")}(${pick("rank", "previous(rank)", "position")}, ${ofDrawn()})`),
    );
  const measure = (): string =>
    either(
      () => pick(...piles, "deck"),
      () => `count(${placed()})`,
      () => `${pick("distinct", "most")}(${property()}${pick("", "", `, ${placed()}`)})`,
      tellsRanks && (() => `${pick("sum", "sum", "min", "max")}(${numeric()}${pick("", `, ${placed()}`)})`),
      tellsRanks && chance(0.3) && (() => `run(rank, ${placed()})`),
      variables.length + lets.length > 0 && (() => pick(...variables, ...lets)),
      hasOrder && order,
    );
  const number = (depth = 2): string =>
    depth === 0 || chance(0.5)
      ? measure()
      : either(
          () => `(${number(depth - 1)} ${pick("+", "+", "-", "*")} ${number(depth - 1)})`,
          () => `(${number(depth - 1)} ${pick("+", "-", "*", "%")} ${pick(1, 2, 3)})`,
          () => `(${hasDecimals ? pick(0.5, 0.1, 1.5) : pick(2, -1, -2)} ${pick("*", "+", "-")} ${number(depth - 1)})`,
          () => `${pick("min", "max")}(${number(depth - 1)}, ${either(small, measure)})`,
          () => `(${pick(1, 2)} * (${number(depth - 1)} ${sign()} ${small()}))`,
        );
  const condition = (): string =>
    either(
      () => `${number()} ${sign()} ${small()}`,
      () => `${measure()} ${sign()} ${pick(small(), small(), "-1", hasDecimals ? "1.5" : "5")}`,
      () => `${measure()} ${sign()} ${measure()}`,
      () => `${pick(0, 1)} ${pick("<", "<=")} ${number(1)} ${pick("<", "<=")} ${either(small, measure)}`,
      () => `${pick("", "not ")}${number(1)} ${pick("and", "or")} ${measure()} ${sign()} ${small()}`,
    );
  const count = () =>
    either(
      () => pick("1", "1", "2", "3"),
      () => pick("1", "2"),
      !hasDecimals && (() => `(${pick("2 - ", "0 + ", "-1 + ")}${measure()})`),
    );
  const cardsOf = () => pick("", "", ` ${choice()}`);
  const take = (mayChoose: boolean) => {
    const from = pick("deck", "deck", ...piles);
    const to = pick(...[...piles, "deck"].filter((pile) => pile !== from));
    const isChosen = mayChoose && chance(0.5) && !(from === "deck" && (replace || hasOrder));
    const amount = isChosen
      ? `best ${pick("1", "2", "0..1", "0..2", "1..3")}`
      : chance(0.25) && !(replace && from === "deck")
        ? "all"
        : count();
    const until =
      from === "deck" && !replace && !isChosen && amount !== "all" && chance(0.25) ? ` until ${condition()}` : "";
    return `${until ? `draw ${pick(1, 1, 2)}` : `${pick("draw", "move")} ${amount}`}${cardsOf()} from ${from} to ${to}${until}`;
  };
  const indented = (lines: string) => lines.replace(/^/gm, "  ");
  const test = (mayChoose: boolean) =>
    mayChoose && chance(0.7) ? pick("best", `(${condition()}) and best`) : condition();
  const step = (depth: number, isInLoop: boolean, mayChoose: boolean): string => {
    const inner = (loops = isInLoop, chooses = mayChoose) => indented(block(depth - 1, loops, chooses));
    const set = (value: string) => `set ${pick(...variables)} = ${value}`;
    const back = () => piles.map((pile) => `move from ${pile} to deck`).join("\n");
    return either(
      () => take(mayChoose),
      () => take(mayChoose),
      () => pick("draw", "draw 2", `move to ${pick("deck", ...asides)}`),
      variables.length > 0 && (() => set(number())),
      variables.length > 0 &&
        (() => `set # = # ${pick("+", "+", "-")} ${either(small, measure)}`.replaceAll("#", pick(...variables))),
      variables.length > 0 &&
        hasScore &&
        (() =>
          `if ${piles[0]} + ${piles.at(-1)} = ${piles.length > 1 ? 2 : 4}:\n  ${set(`score(${[...new Set([piles[0], piles.at(-1)])].join(", ")})`)}`),
      () => `if ${test(mayChoose)}:\n  ${isInLoop ? pick("break", "break", "stop") : "stop"}`,
      depth > 0 &&
        (() =>
          `if ${test(mayChoose)}:\n${inner()}${chance(0.3) ? `\nelse if ${test(mayChoose)}:\n${inner()}` : ""}${chance(0.4) ? `\nelse:\n${inner()}` : ""}`),
      depth > 0 && (() => `repeat ${count()}:\n${inner(true)}`),
      depth > 0 &&
        !replace &&
        (() =>
          `while deck and ${mayChoose ? "best" : `(${condition()})`}:\n  draw\n${indented(variables.length > 0 ? set(number(1)) : "draw")}`),
      // These may come back to a state.
      depth > 0 &&
        !decides &&
        !hasOrder &&
        (() =>
          `while (${condition()}) and ${pick("most(suit) < 2", "most(rank) > 1", "distinct(name) != 2", "deck")}:\n${indented(back())}\n  draw ${pick(1, 2, 3)}\n${inner(true, false)}`),
      depth > 0 &&
        !decides &&
        !hasOrder &&
        (() =>
          `while 1:\n${indented(back())}\n  draw 2\n  if ${pick("most(suit) = 2", "most(rank) = 1", condition())}:\n    break\n${inner(true, false)}`),
    );
  };
  const block = (depth: number, isInLoop: boolean, mayChoose: boolean): string =>
    Array.from({ length: between(1, 2) }, () => step(depth, isInLoop, mayChoose)).join("\n");
  const steps = () => {
    const definitions = chance(0.3) ? [`let total = ${number()}`] : [];
    if (definitions.length > 0) lets.push("total");
    return [
      ...definitions,
      `draw ${pick(1, 1, 2)}`,
      ...asides.map((pile) => `draw ${pick(0, 1, 1)} to ${pile}`),
      ...variables.map((name) => `set ${name} = ${either(() => "0", measure)}`),
      block(1, false, decides),
      step(2, false, decides),
    ].join("\n");
  };
  return { steps, number, condition };
}
