import { connect, type NewRoom } from "../connection.ts";
import type { Screen } from "./screen.ts";
import { accepted } from "./site.ts";
import { stay } from "./stay.ts";

/** Plays the bot on a server inside this process. No seat is kept, since the room ends with the process. */
export async function playOffline(
  screen: Screen,
  server: { url: string; agent: object },
  newRoom: NewRoom,
): Promise<void> {
  const connection = connect(server.url, { agent: server.agent });
  try {
    const { room } = accepted(await connection.create(newRoom));
    await stay(connection, screen, room, async () => []);
  } finally {
    connection.close();
  }
}
