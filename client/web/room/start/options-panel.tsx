import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName } from "../../../../shared/protocol/views.ts";
import { gameNames, gameUi, type OptionsProps } from "../../session/game-ui.ts";
import { Choice } from "../../ui/fields.tsx";

/** Everything that can be chosen about a match: the game's own options, and the clock. */
export function OptionsPanel({ game, ...props }: OptionsProps & { game: GameName }): VNode {
  const { Options } = gameUi(game);
  return (
    <>
      <Options {...props} />
      <TimerChoice {...props} />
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

/** The game's ways of playing the computer, if it has any. */
export function CpuModeChoice({ game, options, change }: OptionsProps & { game: GameName }): VNode | null {
  const modes = gameUi(game).cpuModes?.();
  const chosen: Record<string, unknown> = options;
  // An option that is left out counts as off.
  const mode = modes?.findLast((each) =>
    Object.entries(each.options).every(([name, value]) => (chosen[name] ?? false) === value),
  );
  if (!modes) return null;
  return (
    <Choice
      label={t`How would you like to play?`}
      value={mode}
      choices={modes}
      describe={(each) => each?.label ?? ""}
      onChange={(each) => each && change(each.options)}
    />
  );
}
