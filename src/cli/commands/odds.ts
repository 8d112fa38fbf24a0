import { existsSync } from "node:fs";
import { Option } from "commander";
import { InputError } from "../../basics/errors.js";
import type { OddsSettings } from "../../features/odds/odds.js";
import { Destination } from "../destination.js";
import { deckListOptions, drawOptions, experimentSettings, stepsOptions, unitOf } from "../experiment-options.js";
import { note, noteMissedPrecision } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";

type Flags = OddsSettings & options.OutputFlags;

export const ODDS: options.CommandSpec = {
  name: "odds",
  description: "answer any question about the cards drawn",
  argument: ["[questions...]", "each in quotes; see below"],
  options: [
    ...drawOptions("7, 7..12", "count"),
    new Option("--exact", "never simulate: count while memory lasts"),
    new Option("--explain", "show the working; with steps, all of them and one game"),
    ...stepsOptions(
      new Option("--strategy", "print the decisions of best play in place of the answer").conflicts([
        "hands",
        "precision",
        "rng",
        "seed",
      ]),
    ),
    ...deckListOptions(),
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
  subsets(CONDITION)   how many sets of the cards meet it; subsets(N, ...) of N
  deadwood(P)          the least sum left after rummy melds; deadwood() counts
  score, rule          the game's verdict: rule >= Flush
  first(CARDS), last   the position of such a card, in the order drawn
  streak(P)            the most cards in a row that share a value
  position, previous(P)  properties: count(rank > previous(rank))
  + - * %  = != < <= > >=  not and or
  A function may take cards too: sum(rank, hearts), count(A in hand).

Steps, on lines of their own or apart by ";":
  draw [N] [CARDS] [from PILE] [to PILE] [until CONDITION]
  move [N] [CARDS] [from PILE] to PILE
  set NAME = QUESTION      keeps a number; let NAME = ... names a question
  if CONDITION:  else:  while CONDITION:  repeat N:  break  stop
  With --aim, the player decides:  if best:  while best:  move best 0..5 to PILE`,
  examples: [
    'odds -g poker "aces >= 2" --given "aces >= 1"',
    'odds --deck "20..28 Land" --deck-size 60 --draw 7 "2 <= Land <= 4"',
    `odds --deck my.txt --draw 7..12 "Lands >= 3 and 'Lightning Bolt'"`,
    'odds -g poker "shape(rank) = 2-1-1-1" --explain',
    'odds -g poker --draw 13 "4*A + 3*K + 2*Q + J"',
    "odds -g poker --until A hand",
    'odds --deck my.txt --mulligan london --keep "2 <= Lands <= 5" Lands',
    'odds -g poker --steps "while deck and best: draw" --aim red-black',
    'odds "rule >= Flush" --given "red >= 4"',
  ],
  run,
};

async function run(questions: string[], flags: Flags): Promise<void> {
  const { odds } = await import("../../features/odds/odds.js");
  const { incompleteOddsNotice, OUT_OF_REACH, oddsOutput } = await import("../../features/odds/view.js");
  const destination = new Destination(flags);
  const file = questions.find((question) => /^[^'"]*[^.]\.[a-z]+$/i.test(question) && existsSync(question));
  if (file)
    throw new InputError(`${file} is a file, not a question; put --deck before a deck list, or -g before a game`);
  if (flags.exact && (flags.hands ?? flags.precision ?? flags.rng) !== undefined)
    throw new InputError("--exact does not go with a number of deals, a precision or a generator");
  const settings: OddsSettings = {
    ...experimentSettings(flags),
    // A seed alone asks for a sample, and here there is none.
    ...(flags.exact && { seed: undefined, confidence: undefined }),
  };
  const result = await withProgress(flags, unitOf(flags), (work) => odds(questions, { ...settings, ...work }));
  const { strategyOutput } = result.strategy ? await import("../../features/odds/strategy-view.js") : {};
  const explains = flags.explain === true;
  await destination.send(
    strategyOutput?.(result, explains, destination.format !== "table") ?? oddsOutput(result, explains),
  );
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
