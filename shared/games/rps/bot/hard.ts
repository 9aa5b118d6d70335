import { countSteps } from "./hunches.ts";
import type { Study } from "./memory.ts";
import { consult, type Panel, trustAfter, verdictOf } from "./panel.ts";
import { digitOf } from "./past.ts";
import { at, chancesOf, gainOf, rounded, type Sign, type Trio, trio } from "./signs.ts";

/**
 * Playing its answer is a bet from a bank, and it never bets more than a share of what is left. So no opponent, even
 * one who runs this code, can expect to gain more than the opening sum and the income: 10 throws in the first 1,000.
 * The ceiling keeps a long lead from hiding that it is now being read.
 */
const BANK = { opening: 7, income: 0.003, ceiling: 20 };
const BET_SHARE = { usual: 0.35, perPointOfForm: 0.035, most: 0.6 };

export const NEW_STUDY: Study = {
  rounds: "",
  match: 0,
  openings: [0, 0, 0],
  trust: [],
  theirSteps: [],
  mySteps: [],
  form: 0,
  bank: BANK.opening,
};

/** Bounds both the stored memory and the time that a throw takes. */
const MAX_ROUNDS = 1000;

/** As a match opens, the panel's verdict counts for as much as this many of the player's own openings. */
const VERDICT_IN_OPENINGS = 3;
const OPENINGS_FADE = 0.8;

const FORM_FADE = 0.97;

/** Answers that gain within about this much of the best are played too, so that no winning line can be learnt by heart. */
const CLOSE_GAIN = 0.035;

/** A study is consulted to throw, and again to learn from the round. It never changes, so the first answer serves both. */
const consulted = new WeakMap<Study, { weights: readonly number[]; panel: Panel }>();

/** The chance to give each throw, to do well against the player's next. */
export function answerOf(study: Study, weights: readonly number[], opensMatch: boolean): Trio {
  return answerFrom(panelOf(study, weights), study, opensMatch);
}

/** How often to play the answer rather than at random. It falls as the answers lose, and good form restores it. */
export function nerveOf({ bank, form }: Study): number {
  const share = Math.min(BET_SHARE.most, BET_SHARE.usual + BET_SHARE.perPointOfForm * form);
  return Math.min(1, Math.max(0, share * bank));
}

/** The study with one more round taken in. */
export function learn(
  study: Study,
  weights: readonly number[],
  { mine, theirs, match }: { mine: Sign; theirs: Sign; match: number },
): Study {
  const panel = panelOf(study, weights);
  // Left to the collector, spent panels would survive its quick passes and lengthen them.
  consulted.delete(study);
  const opensMatch = match !== study.match;
  // The answer is judged, not the throw made, so that form is still known while the throws are random.
  const gain = -gainOf(theirs, answerFrom(panel, study, opensMatch));
  return {
    rounds: (study.rounds + digitOf(mine, theirs)).slice(-MAX_ROUNDS),
    match,
    openings: opensMatch
      ? trio((sign) => rounded(OPENINGS_FADE * at(study.openings, sign) + Number(sign === theirs)))
      : study.openings,
    trust: trustAfter(panel, theirs),
    theirSteps: countSteps(panel.hunches, study.theirSteps, theirs),
    mySteps: countSteps(panel.hunches, study.mySteps, mine),
    form: rounded(FORM_FADE * study.form + gain),
    bank: Math.min(BANK.ceiling, study.bank + BANK.income + nerveOf(study) * gain),
  };
}

/** The answer to the panel's verdict and, as a match opens, to how the player opened before. */
function answerFrom(panel: Panel, { openings }: Study, opensMatch: boolean): Trio {
  const verdict = verdictOf(panel);
  const expected = opensMatch
    ? chancesOf(trio((sign) => VERDICT_IN_OPENINGS * at(verdict, sign) + at(openings, sign)))
    : verdict;
  return chancesOf(trio((sign) => Math.exp(gainOf(sign, expected) / CLOSE_GAIN)));
}

/** The panel's opinions of the next throw, worked out once for each study. */
function panelOf(study: Study, weights: readonly number[]): Panel {
  const known = consulted.get(study);
  if (known?.weights === weights) return known.panel;
  const panel = consult(study, weights);
  consulted.set(study, { weights, panel });
  return panel;
}
