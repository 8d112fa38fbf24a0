// The page's frame: four tabs over one state, which lives in the address.

import { type ComponentChild, render } from "preact";
import { arrowStep } from "./components/button-grid.js";
import type { ExampleList } from "./components/examples.js";
import type { Form } from "./components/form.js";
import { type State, TABS, type Tab } from "./state.js";
import { EXAMPLES as EQUITY_EXAMPLES, EquityTab } from "./tabs/equity.js";
import { GameTab } from "./tabs/game.js";
import { EXAMPLES as HOLD_EXAMPLES, HoldTab } from "./tabs/hold.js";
import { OddsTab } from "./tabs/odds.js";
import { EXAMPLES as ODDS_EXAMPLES } from "./tabs/odds-examples.js";
import { type Change, useAddress } from "./use-address.js";
import { useForm } from "./use-form.js";
import { inflateWorkerCode } from "./worker/client.js";

interface Panel<T extends Tab> {
  title: string;
  lead: string;
  Body: (props: { form: Form<T> }) => ComponentChild;
  examples: ExampleList<T>;
}

const PANELS: { [T in Tab]: Panel<T> } = {
  odds: {
    title: "Odds",
    lead: "Ask anything about the cards drawn, from any deck.",
    Body: OddsTab,
    examples: ODDS_EXAMPLES,
  },
  game: {
    title: "Game",
    lead: "How often each hand comes up: counted, and dealt at random.",
    Body: GameTab,
    examples: {},
  },
  equity: {
    title: "Equity",
    lead: "Each player's share of the pot at a showdown, in any game without a redraw.",
    Body: EquityTab,
    examples: EQUITY_EXAMPLES,
  },
  hold: {
    title: "Hold",
    lead: "Which cards to keep when the rest are replaced, in games without a board and of up to seven cards.",
    Body: HoldTab,
    examples: HOLD_EXAMPLES,
  },
};

function Page(): ComponentChild {
  const [state, change, fitsAddress] = useAddress();
  const open = (tab: Tab): void => change((old) => ({ ...old, tab }));
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = arrowStep(event)?.across;
    if (!step) return;
    event.preventDefault();
    const tab = TABS.at((TABS.indexOf(state.tab) + step) % TABS.length)!;
    open(tab);
    document.getElementById(`tab-${tab}`)!.focus();
  };
  return (
    <>
      <header>
        <h1>cardstats</h1>
        <div role="tablist" aria-label="What to work out" onKeyDown={onKeyDown}>
          {TABS.map((tab) => (
            <button
              type="button"
              role="tab"
              id={`tab-${tab}`}
              aria-selected={tab === state.tab}
              aria-controls="panel"
              tabIndex={tab === state.tab ? 0 : -1}
              onClick={() => open(tab)}
            >
              {PANELS[tab].title}
            </button>
          ))}
        </div>
      </header>
      <main>
        {!fitsAddress && (
          <p class="warning" role="alert">
            This is too much text for an address, so a link or a reload will not keep it.
          </p>
        )}
        <TabPanel key={state.tab} tab={state.tab} state={state} change={change} />
      </main>
    </>
  );
}

function TabPanel<T extends Tab>({ tab, state, change }: { tab: T; state: State; change: Change }): ComponentChild {
  const { lead, Body, examples } = PANELS[tab];
  const form = useForm(tab, state, change, Object.values(examples));
  return (
    <div role="tabpanel" id="panel" aria-labelledby={`tab-${tab}`}>
      <p class="lead">{lead}</p>
      <Body form={form} />
    </div>
  );
}

void inflateWorkerCode().then(() => render(<Page />, document.getElementById("page")!));
