import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { BOT_LEVELS, type GameName } from "../../../../shared/protocol/views.ts";
import { Spread, Streaks } from "../../games/hangman/daily/daily-statistics.tsx";
import { allResults } from "../../games/hangman/daily/results.ts";
import { gameNames, gameUi } from "../../session/game-ui.ts";
import { me } from "../../session/me.ts";
import { levelName } from "../../session/wording.ts";
import { Loading } from "../../ui/lazy.tsx";

export function Statistics(): VNode {
  const results = allResults();
  if (!me.value) return <Loading />;
  return (
    <>
      <h3>{t`The daily word`}</h3>
      <Streaks results={results} />
      {results.length > 0 && <Spread results={results} />}
      <h3>{t`You against the computer`}</h3>
      {gameNames().map((game) => (
        <AgainstCpu key={game} game={game} />
      ))}
    </>
  );
}

function AgainstCpu({ game }: { game: GameName }): VNode {
  const totalOf = (level: string, outcome: string): number =>
    me.value?.record[`${game} ${level} ${outcome}`] ?? 0;
  const { title } = gameUi(game);
  return (
    <table class="against-cpu" aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{t`Won`}</th>
          <th scope="col">{t`Lost`}</th>
          <th scope="col">{t`Drawn`}</th>
        </tr>
      </thead>
      <tbody>
        {BOT_LEVELS.map((level) => (
          <tr key={level}>
            <th scope="row">
              <b class={`level ${level}`}>{levelName(level)}</b>
            </th>
            <td>{totalOf(level, "won")}</td>
            <td>{totalOf(level, "lost")}</td>
            <td>{totalOf(level, "drawn")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
