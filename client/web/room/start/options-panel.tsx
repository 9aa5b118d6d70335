import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import type { OptionsProps } from "../../session/game-ui.ts";
import { gameNames, gameUi } from "../../session/game-ui.ts";
import { Choice } from "../../ui/fields.tsx";

interface Props {
  game: GameName;
  options: MatchOptions;
  againstCrowd?: boolean | undefined;
  /** Is given all the options, with the change made. */
  onChange(options: MatchOptions): void;
}

/** Everything that can be chosen about a match: the game's own options, and the clock. */
export function OptionsPanel({ game, options, againstCrowd, onChange }: Props): VNode {
  const { Options } = gameUi(game);
  const change = (some: MatchOptions): void => onChange({ ...options, ...some });
  return (
    <>
      <Options options={options} change={change} againstCrowd={againstCrowd} />
      <TimerChoice options={options} change={change} />
    </>
  );
}

export function GameChoice({ game, onChange }: { game: GameName; onChange(game: GameName): void }): VNode {
  return (
    <Choice<GameName>
      label={t`Game`}
      value={game}
      choices={gameNames()}
      describe={(name) => gameUi(name).title}
      onChange={onChange}
    />
  );
}

export function TimerChoice({ options, change }: OptionsProps): VNode {
  return (
    <Choice
      label={t`Seconds for each turn`}
      value={options.turnSeconds}
      choices={[undefined, 5, 15, 30, 60, 120]}
      describe={(seconds) => (seconds ? `${seconds}` : t`No limit`)}
      onChange={(turnSeconds) => change({ turnSeconds })}
    />
  );
}
