import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BUILT_IN_GAMES } from "../model/built-in.js";
import { compileDeck } from "../model/deck.js";
import type { GameDefinition } from "../model/definition.js";
import type { Form } from "./components/form.js";
import { type Example, exampleOf, type ShownGame, withExample } from "./game-examples.js";
import { type Fields, GAME_FILE, gameChoiceOf, type State, type Tab } from "./state.js";
import type { Change } from "./use-address.js";
import { useJob } from "./use-job.js";

/** A tab's share of the state. When the user chooses another game, or rewrites their own, the example follows it. */
export function useForm<T extends Tab>(tab: T, state: State, change: Change, listed: Example<T>[]): Form<T> {
  const { file, [tab]: fields } = state;
  const own = useOwnGame(file);
  const definitionOf = (name: string): GameDefinition | undefined =>
    name === GAME_FILE ? own : BUILT_IN_GAMES.get(name)?.definition;
  const definition = definitionOf(fields.game);
  const game = useMemo(() => shownGame(definition), [definition]);
  const exampleFor = (name: string): Example<T> => exampleOf(tab, name, shownGame(definitionOf(name)));

  const write: Form<T>["set"] = ({ file, ...changes }, typedIn) =>
    change((old) => ({ ...old, file: file ?? old.file, [tab]: { ...old[tab], ...changes } }), typedIn);

  /** A worker reads the user's file. Until it has, this is the example that is to make way. */
  const outdated = useRef<{ file: string; example: Example<T> } | undefined>(undefined);
  useLayoutEffect(() => {
    const waiting = outdated.current;
    outdated.current = undefined;
    if (waiting?.file !== file || fields.game !== GAME_FILE) return;
    const next = exampleFor(GAME_FILE);
    if (JSON.stringify(next) !== JSON.stringify(waiting.example))
      write(withExample(tab, fields, [waiting.example, ...listed], next), "file");
  }, [own]);

  const set: Form<T>["set"] = (changes, typedIn) => {
    const name = changes.game ?? fields.game;
    const isChosen = typedIn === "game";
    if (typedIn === "file" || (isChosen && name === GAME_FILE && !own)) {
      const example = outdated.current?.example ?? exampleFor(fields.game);
      outdated.current = { file: changes.file ?? file, example };
    } else if (isChosen) {
      const followed: Fields<T> = withExample(tab, fields, [exampleFor(fields.game), ...listed], exampleFor(name));
      return write({ ...followed, ...changes });
    }
    write(changes, typedIn);
  };
  return { tab, fields, file, game, set };
}

function shownGame(definition: GameDefinition | undefined): ShownGame | undefined {
  return definition && { definition, deck: compileDeck(definition.deck) };
}

/** While the file is being typed, the last game that could be read. */
function useOwnGame(file: string): GameDefinition | undefined {
  const read = useJob("file", "gameFile", file === "" ? undefined : gameChoiceOf(GAME_FILE, file)).result;
  const latest = useRef<GameDefinition | undefined>(undefined);
  return (latest.current = read?.definition ?? latest.current);
}
