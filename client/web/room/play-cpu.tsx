import type { VNode } from "preact";
import type { BotLevel } from "../../../shared/games/levels.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { Levels } from "./start/levels.tsx";

/** Gives the other seat to the CPU, taking it first from an opponent who has gone. */
export function PlayCpu({ room, session }: RoomProps): VNode {
  const { connection } = session;
  const seatBot = async (level: BotLevel): Promise<void> => {
    if (session.isSending("room:remove") || session.isSending("room:add-bot")) return;
    const isSeatFree = room.seats.includes(null) || (await session.attempt(connection.remove()));
    if (isSeatFree) await session.attempt(connection.addBot(level));
  };
  return <Levels game={room.game} options={room.options} onChoose={seatBot} />;
}
