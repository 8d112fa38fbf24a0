// All that the user has chosen or typed. It is text, as on a command line, and only the features make sense of it.

import { DEFAULT_GAME } from "../model/built-in.js";

/** The names under which the long fields are read, downloaded, and named in commands and errors. */
export const GAME_FILE = "game.yaml";
export const DECK_FILE = "deck.txt";

/** Each tab's fields, as it opens. A `game` is a built-in game's name or GAME_FILE, and a box is ticked by "yes". */
export const DEFAULTS = {
  odds: {
    game: "",
    deck: "24 Land, 36 Spell",
    deckSize: "",
    draw: "7",
    replace: "",
    question: "2 <= Land <= 4",
    given: "",
    tag: "",
    hold: "",
    dead: "",
    mulligan: "",
    keep: "",
    bottom: "",
    steps: "",
    aim: "",
    strategy: "",
    explain: "",
  },
  game: { game: DEFAULT_GAME, hands: "100M", seed: "42" },
  equity: { game: "holdem", players: "As Ks\nTT+,AQs+,AKo", board: "Qs 7h 2s", dead: "", by: "" },
  hold: { game: "jacks-or-better", cards: "Kh Qh Jh 10h 9s", aim: "", all: "", pays: "" },
};

/** What an address means by a tab, or a game, that it leaves out. Stored links rely on these. */
const IMPLIED: typeof DEFAULTS = { ...DEFAULTS, game: { ...DEFAULTS.game, game: "poker" } };

export type Tab = keyof typeof DEFAULTS;
export type Fields<T extends Tab> = (typeof DEFAULTS)[T];
export type FieldName = { [T in Tab]: keyof Fields<T> }[Tab] | "file";

export type State = typeof DEFAULTS & {
  tab: Tab;
  /** The text of the user's own game, which every tab can choose. */
  file: string;
};

export interface GameChoice {
  game: string;
  /** Empty unless `game` names it, so that editing it disturbs no other game's answer. */
  file: string;
}

export const TABS = Object.keys(DEFAULTS) as Tab[];

const MULTILINE_FIELDS = ["deck", "tag", "steps", "players", "pays"];
const CHECKBOXES = ["replace", "strategy", "explain", "all"];

export function gameChoiceOf(game: string, file: string): GameChoice {
  return { game, file: game === GAME_FILE ? file : "" };
}

/** A list of several lines is a file, as it would be for the command. */
export function isDeckFile(deck: string): boolean {
  return deck.trim().includes("\n");
}

/** No deck can deal to more players than this, and so many fields are soon drawn. */
const MOST_PLAYERS = 1100;

/** A line for each, and at least two. */
export function splitPlayers(text: string): string[] {
  const [first, second = "", ...others] = text.split("\n", MOST_PLAYERS);
  return [first, second, ...others];
}

/** A tab with its implied fields is left out, and any other is written whole. */
export function addressOf(state: State): string {
  const address = new URLSearchParams({ tab: state.tab });
  for (const tab of TABS) {
    if (JSON.stringify(state[tab]) === JSON.stringify(IMPLIED[tab])) continue;
    for (const [name, text] of Object.entries(state[tab])) {
      if (text !== "" || name === "game") address.set(`${tab}.${name}`, text);
    }
  }
  if (state.file !== "") address.set("file", state.file);
  return `#${address.toString()}`;
}

export function stateOf(hash: string): State {
  const address = new URLSearchParams(hash.slice(1));
  const fieldsOf = (tab: Tab): Record<string, string> => {
    const names = Object.keys(DEFAULTS[tab]);
    if (!names.some((name) => address.has(`${tab}.${name}`)))
      return address.toString() === "" ? DEFAULTS[tab] : IMPLIED[tab];
    const fields = Object.fromEntries(
      names.map((name) => [name, fieldText(name, address.get(`${tab}.${name}`) ?? "")]),
    );
    return { ...fields, game: fields.game || IMPLIED[tab].game };
  };
  return {
    ...(Object.fromEntries(TABS.map((tab) => [tab, fieldsOf(tab)])) as typeof DEFAULTS),
    tab: TABS.find((tab) => tab === address.get("tab")) ?? TABS[0],
    file: address.get("file") ?? "",
  };
}

/** What a field can show of an address's text, since no other text may be answered. */
function fieldText(name: string, text: string): string {
  if (CHECKBOXES.includes(name)) return /^(?:|no|false|off|0)$/i.test(text) ? "" : "yes";
  return text.replace(/\r\n?|\n/g, MULTILINE_FIELDS.includes(name) ? "\n" : " ");
}
