// The last step of `npm run report`.

import { readFileSync, writeFileSync } from "node:fs";
import { README_CHART, readmeChart } from "./readme-chart.js";

writeFileSync(README_CHART, readmeChart(readFileSync("reports/index.html", "utf8")));
