import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { DailyResult } from "../../../../../shared/games/hangman/player-data.ts";
import { DEFAULT_ATTEMPTS } from "../match/view.ts";
import { spreadOf, streaksOf } from "./streaks.ts";
import "./daily.css";

export function Streaks({ results }: { results: DailyResult[] }): VNode {
  const { current, best } = streaksOf(results, new Date());
  const figures = [
    { label: t`Played`, value: results.length },
    { label: t`Streak`, value: current },
    { label: t`Best streak`, value: best },
  ];
  return (
    <dl class="streaks">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar for each number of misses. The one that `latest` is in stands out. */
export function Spread({ results, latest }: { results: DailyResult[]; latest?: DailyResult }): VNode {
  const bars = spreadOf(results, DEFAULT_ATTEMPTS).map((count, misses) => ({
    label: plural(misses, { 0: "No misses", one: "# miss", other: "# misses" }),
    count,
    isLatest: latest?.solved && latest.misses === misses,
  }));
  const unsolved = results.filter(({ solved }) => !solved).length;
  bars.push({ label: t`Not solved`, count: unsolved, isLatest: latest?.solved === false });
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <table class="spread" aria-label={t`Your words, by their misses`}>
      <tbody>
        {bars.map(({ label, count, isLatest }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <b
                data-latest={isLatest}
                data-empty={count === 0}
                style={{ width: `${(100 * count) / most}%` }}
              >
                {count}
              </b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
