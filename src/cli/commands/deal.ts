import { runWithPauses } from "../../engine/work/pause.js";
import type { DealSettings, ListedDeal } from "../../features/odds/deals.js";
import { handsOutput } from "../../features/score/hand-list-view.js";
import { loadSituation } from "../../formats/game-file/load-game.js";
import { Destination } from "../destination.js";
import { deckListOptions, drawOptions, experimentSettings, stepsOptions, unitOf } from "../experiment-options.js";
import { note, tell } from "../notes.js";
import * as options from "../options.js";
import { withProgress } from "../progress.js";

const DEFAULT_HANDS = 10;
/** So many are found first, under a progress bar, and then laid out together. More are written as they come. */
const FEW_DEALS = 200;

type Flags = DealSettings & options.SituationFlags & options.OutputFlags;

/** With any of these, the deals are those of `odds`. */
const EXPERIMENT_OPTIONS = [...drawOptions("7", "list"), ...stepsOptions(), ...deckListOptions()];

export const DEAL: options.CommandSpec = {
  name: "deal",
  description: "list random deals, the very ones that simulate and odds tally",
  options: [
    options.handsOption(`deals to list (default: ${DEFAULT_HANDS})`),
    options.seedOption(),
    options.rngOption(),
    ...EXPERIMENT_OPTIONS,
    ...options.situationOptions(),
    ...options.outputOptions(),
  ],
  guide: `Each pile gets a column, and so does each name of let and set. For the
questions and the steps, see "cardstats help odds".`,
  examples: [
    "deal --seed 42",
    "deal -g poker -n 1000 -o hands.csv",
    'deal -g poker --given "rule = Flush"',
    'deal -g poker --draw north=13 --draw south=13 --let "fit = spades"',
    'deal --deck my.txt --mulligan london --keep "2 <= Lands <= 5"',
  ],
  run: (flags: Flags) =>
    EXPERIMENT_OPTIONS.some((option) => option.attributeName() in flags) ? listDeals(flags) : listHands(flags),
};

async function listHands(flags: Flags): Promise<void> {
  const situation = loadSituation(flags);
  const destination = new Destination(flags);
  const { sourceOf } = await import("../../engine/sample/source.js");
  const { dealtHands } = await import("../../features/score/hand-lists.js");
  const source = sourceOf(flags, flags.hands ?? DEFAULT_HANDS);
  if (flags.seed === undefined && destination.format !== "json") tell(`Seed: ${source.seed}`);
  if (situation.redraw) {
    const { learnStrategy } = await import("../../engine/best-play/strategy.js");
    await withProgress(flags, "hand", (work) => runWithPauses(learnStrategy(situation.game, situation), work));
  }
  // On standard output the hands are their own progress, and a bar would cut across them.
  await withProgress({ quiet: flags.quiet || flags.output === undefined }, "hand", (work) =>
    destination.send(handsOutput(situation.game, dealtHands(situation, source, work))),
  );
}

async function listDeals(flags: Flags): Promise<void> {
  const { dealList } = await import("../../features/odds/deals.js");
  const { dealsOutput } = await import("../../features/odds/deals-view.js");
  const destination = new Destination(flags);
  const settings = { ...experimentSettings(flags), hands: flags.hands ?? DEFAULT_HANDS };
  const list = await dealList(settings);
  if (destination.format !== "json") {
    if (flags.seed === undefined) tell(`Seed: ${list.about.seed}`);
    for (const remark of list.about.notes) note(flags, remark);
  }
  const failures: unknown[] = [];
  // A file is written whole or not at all. Anywhere else, the deals before a failure are worth having.
  async function* untilFailure(batches: AsyncIterable<ListedDeal[]>): AsyncGenerator<ListedDeal[], void> {
    try {
      yield* batches;
    } catch (error) {
      if (flags.output !== undefined) throw error;
      failures.push(error);
    }
  }
  await withProgress(flags, unitOf(flags), async (work, endBar) => {
    const batches = untilFailure(list.batches(work));
    const isFew = settings.hands <= FEW_DEALS;
    const first: ListedDeal[] = [];
    for (let next = await batches.next(); !next.done; next = await batches.next())
      if (first.push(...next.value) > 0 && !isFew) break;
    if (first.length === 0) return;
    if (isFew || destination.isScreen) endBar();
    if (isFew) await destination.send(dealsOutput(list, first));
    else await destination.stream(first, batches, (deals) => dealsOutput(list, deals));
  });
  if (failures.length > 0) throw failures[0];
}
