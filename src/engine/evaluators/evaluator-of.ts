import type { Task } from "../task.js";
import type { Evaluator } from "./evaluator.js";
import { handEvaluator, redrawEvaluator } from "./hand.js";
import { questionsEvaluator } from "./questions.js";
import { showdownEvaluator } from "./showdown.js";

export function evaluatorOf(task: Task): Evaluator {
  switch (task.reads) {
    case "hand":
      return handEvaluator(task.game, task.deal);
    case "redraw":
      return redrawEvaluator(task.game, task.deal);
    case "showdown":
      return showdownEvaluator(task.game, task.deal);
    case "questions":
      return questionsEvaluator(task);
  }
}
