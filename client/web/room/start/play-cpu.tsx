import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  BOT_LEVELS,
  type BotLevel,
  type GameName,
  type MatchOptions,
} from "../../../../shared/protocol/views.ts";
import { gameUi, type RoomProps } from "../../session/game-ui.ts";
import type { Session } from "../../session/session.ts";
import { levelName } from "../../session/wording.ts";
import { Button, type ButtonKind } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { navigate } from "../../ui/router.tsx";
import { CpuModeChoice } from "./options-panel.tsx";
import { cpuOptions, playCpu, startPath } from "./start.ts";
import "./start.css";

interface PlayCpuProps {
  game: GameName;
  session: Session;
  options: MatchOptions;
}

export function PlayCpu({ game, session, options }: PlayCpuProps): VNode {
  const [mode, setMode] = useState<MatchOptions>();
  const chosen = { ...cpuOptions(game, options), ...mode };
  return (
    <Dialog title={t`Play the computer`}>
      {(close) => (
        <>
          <CpuModeChoice game={game} options={chosen} change={setMode} />
          <Levels
            game={game}
            options={chosen}
            onChoose={(level) => {
              // A refusal shows on the page behind.
              close();
              return playCpu(session, game, level, chosen);
            }}
          />
        </>
      )}
    </Dialog>
  );
}

/** Plays the computer while waiting. A private room is left as it is, and a public one gives it the other seat. */
export function PlayCpuHere({ room, session, kind }: RoomProps & { kind?: ButtonKind }): VNode {
  const { connection } = session;
  const isSeatFree = room.seats.includes(null);
  const play = async (level: BotLevel): Promise<void> => {
    if (!room.public) return navigate(`${startPath(room.game)}&level=${level}`);
    if (session.isSending("room:remove") || session.isSending("room:add-bot")) return;
    if (isSeatFree || (await session.attempt(connection.remove())))
      await session.attempt(connection.addBot(level));
  };
  const seating = isSeatFree
    ? t`It takes the free seat.`
    : t`It takes the other seat. That counts as nobody's win or loss.`;
  return (
    <Dialog
      title={t`Play the computer`}
      kind={kind}
      detail={
        room.public ? seating : t`It plays you in another room. This one will wait, under “Your rooms”.`
      }
    >
      <Levels game={room.game} options={room.public ? room.options : cpuOptions(room.game)} onChoose={play} />
    </Dialog>
  );
}

interface LevelsProps {
  game: GameName;
  options: MatchOptions;
  onChoose(level: BotLevel): unknown;
}

function Levels({ game, options, onChoose }: LevelsProps): VNode {
  return (
    <div class="levels">
      {BOT_LEVELS.map((level) => (
        <Button key={level} kind="entry" onClick={() => onChoose(level)}>
          <b class={`level ${level}`}>{levelName(level)}</b>{" "}
          <span>{gameUi(game).describeLevel(level, options)}</span>
          <Icon name="next" />
        </Button>
      ))}
    </div>
  );
}
