import { Option } from "commander";
import type { OddsSettings } from "../../features/odds/odds.js";
import { Destination } from "../destination.js";
import { note, noteMissedPrecision } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";
import { announceWait } from "../standard-input.js";
import { collect, parseCount } from "../values.js";

type Flags = OddsSettings & options.OutputFlags;

export const ODDS: options.CommandSpec = {
  name: "odds",
  description: "answer any question about the cards drawn",
  argument: ["[questions...]", "each in quotes; see below"],
  options: [
    new Option(
      "--draw <n>",
      "cards drawn: 7, 7..12, or repeated for piles, hand=7 (default: the game's hand)",
    ).argParser(collect),
    new Option("--given <condition>", "count only the deals in which it holds").argParser(collect),
    new Option("--replace", "put each card back before the next is drawn"),
    ...[
      new Option("--deck <list|file>", "a deck list in place of a game; repeated, the lists are joined").argParser(
        collect,
      ),
      new Option("--deck-size <n>", "fill the list up with cards named Other").argParser(parseCount),
      options.encodingOption(),
    ].map((option) => option.helpGroup("Deck list:")),
    ...options.situationOptions(),
    ...[
      options.handsOption("simulate this many deals, rather than count"),
      options.seedOption(),
      options.confidenceOption(),
      options.precisionOption(),
      options.rngOption(),
      new Option("--no-exact", "simulate without trying for exact values"),
      options.threadsOption(),
    ].map((option) => option.helpGroup("Simulation:")),
    ...options.outputOptions(),
  ],
  guide: `Questions:
  A, hearts, Land      how many of the drawn cards have that name
  count(CARDS)         the same for any choice: 7, J..A, h and not A, cost <= 2
  sum(P), min, max     of a property: rank, or a column of the deck list
  distinct(P), most    how many values there are; how many cards share one
  run(P), shape(P)     the longest straight; the groups' sizes, as 4-3-3-3
  score, rule          the game's verdict: rule >= Flush
  + - * %  = != < <= > >=  not and or
  A function may take cards too: sum(rank, hearts), count(A in hand).`,
  examples: [
    'odds -g poker "aces >= 2" --given "aces >= 1"',
    'odds --deck "20..28 Land" --deck-size 60 --draw 7 "2 <= Land <= 4"',
    `odds --deck my.txt --draw 7..12 "Lands >= 3 and 'Lightning Bolt'"`,
    'odds -g poker --draw 13 "4*A + 3*K + 2*Q + J"',
    'odds "rule >= Flush" --given "red >= 4"',
  ],
  run,
};

async function run(questions: string[], flags: Flags): Promise<void> {
  const { odds } = await import("../../features/odds/odds.js");
  const { incompleteOddsNotice, OUT_OF_REACH, oddsOutput } = await import("../../features/odds/view.js");
  const destination = new Destination(flags);
  for (const deck of [flags.deck ?? []].flat()) announceWait(deck, "a deck list");
  const result = await withProgress(flags, "deal", (work) => odds(questions, { ...flags, ...work }));
  await destination.send(oddsOutput(result));
  // CSV has no place for these, and a line of the list must not go missing in silence.
  if (destination.format === "csv") for (const remark of result.notes) note(flags, remark);
  if (result.method === "exact") return;
  if (result.out_of_reach && !destination.isForPeople) note(flags, OUT_OF_REACH);
  if (result.complete)
    noteMissedPrecision(
      flags,
      result.answers.flatMap(({ rows }) => rows),
    );
  else destination.echo(incompleteOddsNotice(result));
}
