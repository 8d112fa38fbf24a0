export type Goal = { atLeast: number } | { atMost: number } | undefined;

export function heading(...columns: string[]) {
  console.log(`\n| ${[...columns, "Goal"].join(" | ")} |\n|---|--:|--:|---|`);
}

export function row(work: string, figure: string, value: number, unit: string, goal?: Goal) {
  const isMet = !goal || ("atLeast" in goal ? value >= goal.atLeast : value <= goal.atMost);
  const bound = !goal ? "" : "atLeast" in goal ? `≥ ${goal.atLeast}` : `≤ ${goal.atMost}`;
  if (!isMet) process.exitCode = 1;
  const digits = value < 2.5 ? 2 : value < 100 ? 1 : 0;
  console.log(`| ${work} | ${figure} | ${value.toFixed(digits)} ${unit} | ${bound}${isMet ? "" : " MISSED"} |`);
}

export const time = (milliseconds: number) =>
  milliseconds < 1000 ? `${milliseconds.toFixed(0)} ms` : `${(milliseconds / 1000).toFixed(2)} s`;
