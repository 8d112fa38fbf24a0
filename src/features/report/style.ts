/** All that a chart needs to stand alone. Print is always light. */
export const CHART_STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1d2129; --muted: #5b6470; --line: #d9dde3; --wash: #f4f5f7;
  --accent: #2563b0; --miss: #c94f00; --red: #c22f2f; --blue: #2563b0; --yellow: #8f6a00; --green: #22793a; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #15181d; --ink: #e4e7eb; --muted: #9fa8b4; --line: #363c46; --wash: #20242b;
    --accent: #74aef5; --miss: #ff9a4d; --red: #ff8a80; --blue: #82b6f7; --yellow: #ebc85a; --green: #74cf8c; }
}
.chart { color: var(--ink); font-family: "Helvetica Neue", Arial, "Liberation Sans", sans-serif; }
`;

export const PAGE_STYLE = `${CHART_STYLE}
body { max-width: 720px; margin: 0 auto; padding: 40px 20px; background: var(--paper); color: var(--ink);
  font: 16px/1.5 Charter, Georgia, "Liberation Serif", serif; word-break: keep-all; overflow-wrap: anywhere; }
h1, h2, h3, table, figcaption, .legend, .note, .remark, dl {
  font-family: "Helvetica Neue", Arial, "Liberation Sans", sans-serif; }
h1 { margin: 0; font-size: 30px; line-height: 1.2; }
h2 { margin: 44px 0 10px; padding-top: 10px; border-top: 2px solid var(--ink); font-size: 20px; }
h3 { margin: 0 0 8px; font-size: 15px; }
p { margin: 10px 0; }
.lead { font-size: 18px; }
.note, figcaption { margin: 6px 0; color: var(--muted); font-size: 13px; }
.remark { padding: 6px 12px; border-left: 3px solid var(--miss); background: var(--wash); font-size: 14px; }
figure { margin: 26px 0; }
.chart { display: block; width: 100%; height: auto; }
.chart.narrow, .for-narrow { display: none; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin: 8px 0; padding: 0; list-style: none; font-size: 13px; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; print-color-adjust: exact; }
a { color: var(--accent); }
.scroll { overflow-x: auto; }
table { width: 100%; margin: 10px 0; border-collapse: collapse; border-bottom: 1px solid var(--ink); font-size: 13px;
  line-height: 1.35; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 0.6ch; border-top: 1px solid var(--line); font-weight: normal; text-align: left; }
tr > :first-child { padding-left: 0; }
tr > :last-child { padding-right: 0; }
thead th { border-top: 0; border-bottom: 1px solid var(--ink); font-weight: bold; }
.number { text-align: right; overflow-wrap: normal; }
tbody .number, .text { white-space: nowrap; }
.long-text { min-width: 8ch; }
.rules tbody th { min-width: 8.5em; font-weight: bold; }
.rules td { min-width: 7.5em; }
.hand { display: flex; flex-wrap: wrap; gap: 3px; align-items: center; width: max-content; max-width: 300px; }
.card { min-width: 20px; padding: 5px 3px; border: 1px solid; border-radius: 4px; text-align: center; }
.spare { border-style: dashed; }
.spare b { font-weight: normal; }
.held b { text-decoration: underline; text-underline-offset: 3px; }
.red { color: var(--red); } .blue { color: var(--blue); } .yellow { color: var(--yellow); } .green { color: var(--green); }
.score { margin-left: 3px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; font-size: 14px; }
dt { color: var(--muted); }
dd { margin: 0; white-space: pre-wrap; }
pre { padding: 10px 12px; background: var(--wash); font-size: 13px; white-space: pre-wrap; }
@media screen and (max-width: 720px) {
  table { font-size: 11px; }
}
@media screen and (max-width: 620px) {
  body { padding: 24px 14px; }
  h1 { font-size: 24px; }
  .chart.wide, .for-wide, .rules thead { display: none; }
  .chart.narrow { display: block; max-width: 440px; }
  table { font-size: 12px; }
  .for-narrow { display: block; }
  .rules { font-size: 13px; }
  .rules tr { display: block; padding: 8px 0; border-top: 1px solid var(--line); }
  .rules th, .rules td { display: block; padding: 1px 0; border: 0; }
  .formula::before { content: "Score: "; color: var(--muted); }
}
@page { margin: 16mm; }
@media print {
  :root { color-scheme: light; }
  body { padding: 0; font-size: 14px; }
  h2 { margin-top: 26px; }
  h2, h2 + p { break-after: avoid; }
  figure, p, tr, pre, #remake { break-inside: avoid; }
  .chart { max-height: 230mm; }
  .scroll { overflow: visible; break-inside: avoid; }
  table { font-size: 11.5px; }
}
`;
