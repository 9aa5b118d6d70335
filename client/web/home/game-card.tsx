import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BotLevel } from "../../../shared/games/levels.ts";
import type { GameName } from "../../../shared/protocol/views.ts";
import { enter } from "../app/entrance.ts";
import { serverInfo } from "../app/server.ts";
import type { Session } from "../app/session.ts";
import { chosenName } from "../app/storage.ts";
import { faceOf } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { Levels } from "./levels.tsx";
import { RoomOptions, setupOf } from "./room-options.tsx";
import "./game-card.css";

export function GameCard({ game, session }: { game: GameName; session: Session }): VNode {
  const face = faceOf(game);
  const [solo, setSolo] = useState(true);

  const create = (bot?: BotLevel): Promise<void> => {
    const { options, isPublic } = setupOf(game);
    return enter(session, (connection) =>
      connection.create({
        game,
        name: chosenName(),
        bot,
        public: isPublic && !bot,
        options: bot && face.hasSolo ? { ...options, solo } : options,
      }),
    );
  };
  const pair = (): Promise<void> => enter(session, (connection) => connection.pair(game, chosenName()));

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
          {face.hasSolo && (
            <Choice
              label="Kind of game"
              value={solo}
              choices={[true, false]}
              describe={(isSolo) => (isSolo ? "Solo" : "Take turns")}
              onChange={setSolo}
            />
          )}
        </div>
        <Levels game={game} isSolo={face.hasSolo && solo} onChoose={create} />
      </div>
    </section>
  );
}
