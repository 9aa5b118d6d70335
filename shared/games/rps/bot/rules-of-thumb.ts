import { lens, type Past, present } from "./past.ts";
import { at, chancesOf, stepsFrom, type Trio, trio } from "./signs.ts";

const STAY: Trio = [1, 0, 0];
const UP: Trio = [0, 1, 0];
const DOWN: Trio = [0, 0, 1];
const SHIFT: Trio = [0, 0.5, 0.5];
const ANY: Trio = [1 / 3, 1 / 3, 1 / 3];

/** The step that a player takes from their own throw after a draw, a loss and a win. */
type Rule = [draw: Trio, loss: Trio, win: Trio];

/** The simple rules that people try on a bot. Knowing them by heart, it spots one within a short match. */
const RULES: Rule[] = [
  [STAY, STAY, STAY],
  [UP, UP, UP],
  [DOWN, DOWN, DOWN],
  [SHIFT, SHIFT, SHIFT],
  // Copy the bot's last throw, beat it, or throw what it beats.
  [STAY, UP, DOWN],
  [UP, DOWN, STAY],
  [DOWN, STAY, UP],
  // Win-stay, lose-shift, which is played in many ways.
  [UP, UP, STAY],
  [DOWN, DOWN, STAY],
  [STAY, UP, STAY],
  [STAY, DOWN, STAY],
  [SHIFT, SHIFT, STAY],
  [STAY, SHIFT, STAY],
  [ANY, SHIFT, STAY],
];

const LAST_RESULT = lens(["result1"], "theirs1");

/** Leaves room for a slip. */
const PSEUDO_COUNT = 0.02;

/** The chance of each throw under each rule. */
export function forecastRules(past: Past): Trio[] {
  const now = present(past, LAST_RESULT);
  return RULES.map((rule) => {
    const steps = (now && rule[now.index]) ?? ANY;
    return chancesOf(
      trio((sign) => at(steps, stepsFrom(now?.anchor ?? 0, sign))),
      PSEUDO_COUNT,
    );
  });
}
