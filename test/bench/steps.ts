import CASES from "../features/steps/fixtures/cases.json" with { type: "json" };
import { withPaths } from "../features/steps/support.js";
import { command, footprint, median, timeOf } from "./measure.js";
import { heading, row, time } from "./table.js";

/** A case's `seconds` are those of a machine on which `node -e 0` takes this long. */
const BARE_NODE_SECONDS = 0.035;
const MOST_MEGABYTES = { steps: 300, best: 1000 };

export function steps() {
  heading("Games of steps, whole process, one thread", "Time", "Against `node -e 0`");
  const peaks = CASES.map(({ name, args, chance, mean, seconds = 0.5, may_simulate }) => {
    const rounds = Array.from({ length: seconds > 1 ? 3 : 7 }, () => ({
      bare: timeOf(["-e", "0"])(),
      ...footprint(command(["odds", ...withPaths(args), "--threads", "1", "-f", "json"])),
    }));
    const { method, answers } = JSON.parse(rounds[0].stdout);
    const found = chance ? answers[0].rows[0].fraction : answers[0].mean_fraction;
    if (method === "exact" ? found !== (chance ?? mean) : !may_simulate)
      throw new Error(`${name}: a wrong answer, by ${method}`);
    const [bare, ours] = (["bare", "milliseconds"] as const).map((key) => median(rounds.map((round) => round[key])));
    const atMost = Math.floor(seconds / BARE_NODE_SECONDS);
    row(method === "exact" ? name : `${name}, simulated`, time(ours), ours / bare, "×", { atMost });
    return Math.max(...rounds.map(({ megabytes }) => megabytes));
  });

  heading("Peak memory of those", "Largest", "Resident");
  for (const [topic, atMost] of Object.entries(MOST_MEGABYTES)) {
    const ofTopic = peaks.map((peak, index) => (CASES[index].topic === topic ? peak : 0));
    const peak = Math.max(...ofTopic);
    row(topic === "best" ? "With best play" : "Without", CASES[ofTopic.indexOf(peak)].name, peak, "MB", { atMost });
  }
}
