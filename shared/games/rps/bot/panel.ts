import { forecastHunches, type Hunch, hunchesOf } from "./hunches.ts";
import { forecastLeastUsed } from "./least-used.ts";
import type { Study } from "./memory.ts";
import { pastOf } from "./past.ts";
import { cluesOf, forecastPerson, recallPerson } from "./people.ts";
import { forecastRules } from "./rules-of-thumb.ts";
import { at, chancesOf, rounded, type Sign, type Trio } from "./signs.ts";

/** One forecaster's chances for the next throw, with the say that it started with and the say that it has now. */
interface Opinion {
  chances: Trio;
  prior: number;
  say: number;
}

export interface Panel {
  opinions: Opinion[];
  hunches: Hunch[];
}

/** How likely each kind of forecaster is to be the right one, before any throw is seen. */
const PRIORS = { person: 0.8, rules: 0.13, counts: 0.02, hunches: 0.04, leastUsed: 0.01 };

/** The chance, each round, that the player has changed their ways. It lets a discredited forecaster come back. */
const CHANGE_RATE = 0.002;

/** Asks every forecaster about the next throw. Trust is stored by place, so a new one must be seated last. */
export function consult(study: Study, weights: readonly number[]): Panel {
  const past = pastOf(study.rounds);
  const recalled = recallPerson(past);
  const hunches = hunchesOf(past, pastOf(study.rounds, true), study);
  const opinions: Opinion[] = [];
  const seat = (forecasts: Trio[], share: number): void => {
    const prior = share / forecasts.length;
    for (const chances of forecasts) {
      opinions.push({ chances, prior, say: prior * Math.exp(study.trust[opinions.length] ?? 0) });
    }
  };
  seat([forecastPerson(cluesOf(past, recalled), weights)], PRIORS.person);
  seat(forecastRules(past), PRIORS.rules);
  seat(
    recalled.map(([, middling]) => chancesOf(middling, 0.1)),
    PRIORS.counts / 2,
  );
  seat(
    recalled.map(([, , long]) => chancesOf(long, 0.3)),
    PRIORS.counts / 2,
  );
  seat(forecastHunches(hunches, study), PRIORS.hunches);
  seat(forecastLeastUsed(past), PRIORS.leastUsed);
  return { opinions, hunches };
}

/** The opinions as one, each by its say. */
export function verdictOf({ opinions }: Panel): Trio {
  const sums: Trio = [0, 0, 0];
  for (const { chances, say } of opinions) {
    sums[0] += say * chances[0];
    sums[1] += say * chances[1];
    sums[2] += say * chances[2];
  }
  return chancesOf(sums);
}

/** The trust in each forecaster once the throw is known, by Bayes' rule. */
export function trustAfter({ opinions }: Panel, thrown: Sign): number[] {
  const total = opinions.reduce((sum, { chances, say }) => sum + say * at(chances, thrown), 0);
  return opinions.map(({ chances, prior, say }) => {
    const growth = (say * at(chances, thrown)) / total / prior;
    return rounded(Math.log((1 - CHANGE_RATE) * growth + CHANGE_RATE));
  });
}
