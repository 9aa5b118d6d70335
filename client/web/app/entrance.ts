import { useEffect, useMemo } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import type { Connection } from "../../connection.ts";
import { navigate } from "./router.ts";
import { Session } from "./session.ts";

/** A session that has just opened a room, on its way to that room's page. */
let arriving: Session | undefined;

/** A session that lasts as long as the component, unless it is handed on. */
export function useSession(token?: string): Session {
  const session = useMemo(() => {
    const handed = arriving?.connection.token === token ? arriving : undefined;
    return handed ?? new Session(token);
  }, [token]);
  useEffect(() => {
    arriving = undefined;
    const { room } = session.connection.state;
    return () => {
      if (room || session !== arriving) session.close();
    };
  }, [session]);
  return session;
}

/** Opens or finds a room, and moves to its page on the same connection. A second click does nothing. */
export async function enter(
  session: Session,
  ask: (connection: Connection) => Promise<Reply>,
): Promise<void> {
  const { connection } = session;
  if (connection.state.pending.length > 0 || connection.state.room) return;
  const reply = ask(connection);
  if (!(await session.attempt(reply))) return;
  const answer = await reply;
  arriving = session;
  if (answer.ok) navigate(`/r/${answer.room.code}`, connection.token);
}
