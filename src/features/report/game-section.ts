import { counted, listed } from "../../basics/words.js";
import { suitLook } from "../../formats/write/card-face.js";
import { ruleColumn } from "../../formats/write/game-blocks.js";
import { html, type Markup } from "../../formats/write/markup.js";
import { type Deck, rankName, rankOf } from "../../model/deck.js";
import { deckInWords } from "../../model/deck-words.js";
import type { Game } from "../../model/game.js";
import type { Example, ExampleCard } from "./examples.js";
import type { Report } from "./report.js";
import { choiceInWords, ruleInWords } from "./rule-words.js";

export function gameSection({ game, exact, examples }: Report): Markup {
  const { deck, handSize, ranked } = game;
  const name = ruleColumn(exact.game);
  const rows = exact.rules.map((row, rule) => {
    const words = game.rules[rule] ? ruleInWords(game.rules[rule]) : "no rule applies";
    const formula = (game.rules[rule]?.definition.score ?? "0").replace(/\s*\*\s*/g, " × ");
    return html`<tr><th scope="row">${name.cell(row).trim()}</th><td>${words}</td>${
      !ranked && html`<td class="formula">${formula}</td>`
    }<td class="example">${exampleHtml(game, examples[rule], row.count)}</td></tr>\n`;
  });
  const cards = examples.flatMap((example) => example?.cards ?? []);
  const lets = Object.entries(game.definition.let ?? {}).map(([named, text]) => `${named}: ${text}`);
  const key = [
    cards.some(({ used }) => !used) && "Cards with a dashed edge play no part in the rule. ",
    cards.some(({ held }) => held) && "Held cards are underlined. ",
    !ranked &&
      game.rules.some(({ letters }) => letters.length > 0) &&
      `In a score, a letter stands for its rank's value${valuesInWords(deck)}.`,
  ];
  const winner = ranked
    ? `Where several rules apply, the earliest counts; within a rule, ${game.definition.tieBreak === "low" ? "lower" : "higher"} ranks win.`
    : "Where several rules apply, the highest score counts.";
  return html`<section id="game">
<h2>The game</h2>
<p>${deckInWords(deck.definition, deck.cards.length)} A hand has ${counted(handSize, "card")}.${choiceInWords(game.definition)} ${winner}</p>
<table class="rules">
<thead><tr><th scope="col">Rule</th><th scope="col">The hand holds</th>${!ranked && html`<th scope="col">Score</th>`}<th scope="col">Example</th></tr></thead>
<tbody>
${rows}</tbody>
</table>
${lets.length > 0 && html`<ul>${lets.map((text) => html`<li><code>${text}</code></li>`)}</ul>\n`}<p class="note">${key}</p>
</section>\n`;
}

function valuesInWords({ values, definition: { ranks } }: Deck): string {
  const unlike = ranks.flatMap((rank, index) => (rank === String(values[index]) ? [] : `${rank} is ${values[index]}`));
  return unlike.length > 0 ? `: ${listed(unlike)}` : "";
}

function exampleHtml({ deck, ranked }: Game, example: Example | undefined, count: number): Markup {
  if (!example) return html`<em>${count === 0 ? "never comes up" : "too rare to find"}</em>`;
  const cards = example.cards.map((card) => html`${cardHtml(deck, card)} `);
  return html`<span class="hand">${cards}${!ranked && html`<span class="score">= ${example.score}</span>`}</span>`;
}

function cardHtml(deck: Deck, { card, used, held, as }: ExampleCard): Markup {
  const { sign, tint } = suitLook(deck, card);
  const rank = rankName(deck, rankOf(deck, card));
  const text = sign === undefined ? deck.names[card] : deck.definition.rankFirst ? rank + sign : sign + rank;
  const classes = ["card", tint, !used && "spare", held && "held"].filter(Boolean).join(" ");
  return html`<span class="${classes}"><b>${text}</b>${as !== undefined && html` <small>(as ${as})</small>`}</span>`;
}
