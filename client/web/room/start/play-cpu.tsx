import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_LEVELS, type BotLevel } from "../../../../shared/games/levels.ts";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { gameUi, type RoomProps } from "../../session/game-ui.ts";
import type { Session } from "../../session/session.ts";
import { levelName } from "../../session/wording.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { cpuOptions, playCpu } from "./start.ts";
import "./start.css";

interface PlayCpuProps {
  game: GameName;
  session: Session;
  options: MatchOptions;
}

export function PlayCpu({ game, session, options }: PlayCpuProps): VNode {
  const modes = gameUi(game).cpuModes?.() ?? [];
  const [mode, setMode] = useState(0);
  return (
    <Dialog title={t`Play the computer`}>
      {(close) => (
        <>
          {modes.length > 1 && (
            <Choice<number>
              label={t`How would you like to play?`}
              value={mode}
              choices={[...modes.keys()]}
              describe={(index) => modes[index]?.label ?? ""}
              onChange={setMode}
            />
          )}
          <Levels
            game={game}
            options={cpuOptions(game, mode, options)}
            onChoose={(level) => {
              // A refusal shows on the page behind.
              close();
              return playCpu(session, game, level, cpuOptions(game, mode, options));
            }}
          />
        </>
      )}
    </Dialog>
  );
}

/** Gives the other seat to the computer, taking it first from an opponent who has gone. */
export function SeatCpu({ room, session }: RoomProps): VNode {
  const { connection } = session;
  const seatBot = async (level: BotLevel): Promise<void> => {
    if (session.isSending("room:remove") || session.isSending("room:add-bot")) return;
    const isSeatFree = room.seats.includes(null) || (await session.attempt(connection.remove()));
    if (isSeatFree) await session.attempt(connection.addBot(level));
  };
  return <Levels game={room.game} options={room.options} onChoose={seatBot} />;
}

interface LevelsProps {
  game: GameName;
  options?: MatchOptions;
  onChoose(level: BotLevel): unknown;
}

function Levels({ game, options = {}, onChoose }: LevelsProps): VNode {
  return (
    <div class="levels">
      {BOT_LEVELS.map((level) => (
        <button key={level} type="button" class="entry" onClick={() => onChoose(level)}>
          <b class={`level ${level}`}>{levelName(level)}</b>{" "}
          <span>{gameUi(game).describeLevel(level, options)}</span>
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}
