// The part of Observable Plot that the page carries. Setting it up takes a while, so it is imported only to draw.

export { areaY, axisX, axisY, dot, gridX, gridY, line, plot, rect, ruleX, ruleY, text } from "@observablehq/plot";
