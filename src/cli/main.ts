import { runCommandLine } from "./command-line.js";
import { CASES } from "./commands/cases.js";
import { CHECK } from "./commands/check.js";
import { DEAL } from "./commands/deal.js";
import { ENUMERATE } from "./commands/enumerate.js";
import { EQUITY } from "./commands/equity.js";
import { GAMES } from "./commands/games.js";
import { HOLD } from "./commands/hold.js";
import { JUDGE } from "./commands/judge.js";
import { MERGE } from "./commands/merge.js";
import { ODDS } from "./commands/odds.js";
import { PAGE } from "./commands/page.js";
import { REPORT } from "./commands/report.js";
import { SCORE } from "./commands/score.js";
import { SIMULATE } from "./commands/simulate.js";
import { reportFailure } from "./failure.js";

/** As the help groups them: by what people come for. */
const COMMANDS = {
  "How likely is it?": [ODDS, ENUMERATE, SIMULATE],
  "Play a hand:": [SCORE, HOLD, EQUITY, DEAL],
  "Design a game, or show it to others:": [GAMES, REPORT, PAGE],
  "Check somebody's work:": [CHECK, JUDGE, CASES],
  "Other commands:": [MERGE],
};
const EXAMPLES = [
  'odds -g poker "aces >= 2"',
  'odds --deck "24 Land, 36 Spell" --draw 7 "Land >= 3"',
  "enumerate -g poker",
  "equity -g holdem AcAs KhKd",
  "hold -g jacks-or-better Kh Qh Jh Th 9s",
  "help odds",
];

runCommandLine({ groups: COMMANDS, examples: EXAMPLES }, process.argv.slice(2)).catch(reportFailure);
