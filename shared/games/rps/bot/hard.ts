import { BANK, bankAfter, betOn, riskLimitOf } from "./bank.ts";
import { combinedForecast, consult, type Ensemble, trustAfter } from "./ensemble.ts";
import { countSteps } from "./hunches.ts";
import type { Study } from "./memory.ts";
import { digitOf } from "./past.ts";
import { at, chancesOf, gainOf, rounded, type Sign, type Trio, trio } from "./signs.ts";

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

/** As a match opens, the ensemble's forecast counts for as much as this many of the player's own openings. */
const FORECAST_IN_OPENINGS = 3;
const OPENINGS_FADE = 0.8;

const FORM_FADE = 0.97;

/** A study is consulted to throw, and again to learn from the round. It never changes, so the first answer serves both. */
const consulted = new WeakMap<Study, { weights: readonly number[]; ensemble: Ensemble }>();

/** The chance to give each throw, to do well against the player's next. */
export function betOf(study: Study, weights: readonly number[], opensMatch: boolean): Trio {
  return betOn(expectedOf(ensembleOf(study, weights), study, opensMatch), riskLimitOf(study));
}

/** The study with one more round taken in. */
export function learn(
  study: Study,
  weights: readonly number[],
  { mine, theirs, match }: { mine: Sign; theirs: Sign; match: number },
): Study {
  const ensemble = ensembleOf(study, weights);
  // Left to the collector, spent ensembles would survive its quick passes and lengthen them.
  consulted.delete(study);
  const opensMatch = match !== study.match;
  const expected = expectedOf(ensemble, study, opensMatch);
  // Form goes by the bet that the highest risk limit would make, so that it is still known while the throws are random.
  const gain = -gainOf(theirs, betOn(expected, 1));
  return {
    rounds: (study.rounds + digitOf(mine, theirs)).slice(-MAX_ROUNDS),
    match,
    openings: opensMatch
      ? trio((sign) => rounded(OPENINGS_FADE * at(study.openings, sign) + Number(sign === theirs)))
      : study.openings,
    trust: trustAfter(ensemble, theirs),
    theirSteps: countSteps(ensemble.hunches, study.theirSteps, theirs),
    mySteps: countSteps(ensemble.hunches, study.mySteps, mine),
    form: rounded(FORM_FADE * study.form + gain),
    bank: bankAfter(study, betOn(expected, riskLimitOf(study)), theirs),
  };
}

/** The chance of each throw of theirs: by the ensemble's forecast and, as a match opens, by how the player opened before. */
function expectedOf(ensemble: Ensemble, { openings }: Study, opensMatch: boolean): Trio {
  const forecast = combinedForecast(ensemble);
  return opensMatch
    ? chancesOf(trio((sign) => FORECAST_IN_OPENINGS * at(forecast, sign) + at(openings, sign)))
    : forecast;
}

/** The ensemble's forecasts of the next throw, worked out once for each study. */
function ensembleOf(study: Study, weights: readonly number[]): Ensemble {
  const known = consulted.get(study);
  if (known?.weights === weights) return known.ensemble;
  const ensemble = consult(study, weights);
  consulted.set(study, { weights, ensemble });
  return ensemble;
}
