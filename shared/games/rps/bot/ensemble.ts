import { forecastHunches, type Hunch, hunchesOf } from "./hunches.ts";
import { forecastLeastUsed } from "./least-used.ts";
import type { Study } from "./memory.ts";
import { pastOf } from "./past.ts";
import { cluesOf, forecastPerson, recallPerson } from "./people.ts";
import { forecastRules } from "./rules-of-thumb.ts";
import { at, chancesOf, rounded, type Sign, type Trio } from "./signs.ts";

/** One forecaster's chances for the next throw, with the weight that it started with and the weight that it has now. */
interface Forecast {
  chances: Trio;
  prior: number;
  weight: number;
}

export interface Ensemble {
  forecasts: Forecast[];
  hunches: Hunch[];
}

/** How likely each kind of forecaster is to be the right one, before any throw is seen. */
const PRIORS = { person: 0.8, rules: 0.13, counts: 0.02, hunches: 0.04, leastUsed: 0.01 };

/** The chance, each round, that the player has changed their ways. It lets a discredited forecaster come back. */
const CHANGE_RATE = 0.002;

/** Asks every forecaster about the next throw. Trust is stored by place, so a new one must be added last. */
export function consult(study: Study, weights: readonly number[]): Ensemble {
  const past = pastOf(study.rounds);
  const recalled = recallPerson(past);
  const hunches = hunchesOf(past, pastOf(study.rounds, true), study);
  const forecasts: Forecast[] = [];
  const add = (kind: Trio[], share: number): void => {
    const prior = share / kind.length;
    for (const chances of kind) {
      forecasts.push({ chances, prior, weight: prior * Math.exp(study.trust[forecasts.length] ?? 0) });
    }
  };
  add([forecastPerson(cluesOf(past, recalled), weights)], PRIORS.person);
  add(forecastRules(past), PRIORS.rules);
  add(
    recalled.map(([, middling]) => chancesOf(middling, 0.1)),
    PRIORS.counts / 2,
  );
  add(
    recalled.map(([, , long]) => chancesOf(long, 0.3)),
    PRIORS.counts / 2,
  );
  add(forecastHunches(hunches, study), PRIORS.hunches);
  add(forecastLeastUsed(past), PRIORS.leastUsed);
  return { forecasts, hunches };
}

/** The forecasts as one, each by its weight. */
export function combinedForecast({ forecasts }: Ensemble): Trio {
  const sums: Trio = [0, 0, 0];
  for (const { chances, weight } of forecasts) {
    sums[0] += weight * chances[0];
    sums[1] += weight * chances[1];
    sums[2] += weight * chances[2];
  }
  return chancesOf(sums);
}

/** The trust in each forecaster once the throw is known, by Bayes' rule. */
export function trustAfter({ forecasts }: Ensemble, thrown: Sign): number[] {
  const total = forecasts.reduce((sum, { chances, weight }) => sum + weight * at(chances, thrown), 0);
  return forecasts.map(({ chances, prior, weight }) => {
    const growth = (weight * at(chances, thrown)) / total / prior;
    return rounded(Math.log((1 - CHANGE_RATE) * growth + CHANGE_RATE));
  });
}
