import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BotLevel } from "../../../shared/games/levels.ts";
import type { GameName } from "../../../shared/protocol/views.ts";
import { serverInfo } from "../app/server.ts";
import type { Session } from "../app/session.ts";
import { chosenName } from "../app/storage.ts";
import { openRoom } from "../app/use-session.ts";
import { faceOf } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { Levels } from "./levels.tsx";
import { RoomOptions, setupOf } from "./room-options.tsx";
import "./game-card.css";

export function GameCard({ game, session }: { game: GameName; session: Session }): VNode {
  const face = faceOf(game);
  const modes = face.cpuModes?.() ?? [];
  const [mode, setMode] = useState(0);

  const create = (bot?: BotLevel): Promise<void> => {
    const { options, isPublic } = setupOf(game);
    return openRoom(session, (connection) =>
      connection.create({
        game,
        name: chosenName(),
        bot,
        public: isPublic && !bot,
        options: bot ? { ...options, ...modes[mode]?.options } : options,
      }),
    );
  };
  const pair = (): Promise<void> => openRoom(session, (connection) => connection.pair(game, chosenName()));

  return (
    <section class="game card" aria-label={face.title}>
      <div class="baize poster" aria-hidden="true">
        <face.Poster />
      </div>
      <div class="stack">
        <div class="game-title">
          <h2>{face.title}</h2>
          <RoomOptions game={game} />
        </div>
        <div class="row">
          <Button kind="button primary" onClick={() => create()}>
            Invite a friend
          </Button>
          {serverInfo.value?.publicRooms !== false && <Button onClick={pair}>Play anyone</Button>}
        </div>
        <div class="versus">
          <h3>Or play the CPU</h3>
          {modes.length > 0 && (
            <Choice<number>
              label="Kind of game"
              value={mode}
              choices={[...modes.keys()]}
              describe={(index) => modes[index]?.label ?? ""}
              onChange={setMode}
            />
          )}
        </div>
        <Levels game={game} options={modes[mode]?.options} onChoose={create} />
      </div>
    </section>
  );
}
