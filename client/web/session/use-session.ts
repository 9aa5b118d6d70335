import { useEffect, useMemo } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import type { Connection } from "../../connection.ts";
import { type Navigation, navigate, type Tab } from "../ui/router.tsx";
import { Session } from "./session.ts";

/** The session that has just opened a room, and is on its way to its page. */
let arriving: Session | undefined;

/** Sessions that the page being left must not close. */
const handedOn = new WeakSet<Session>();

/** Sessions that are opening a room. Their pending requests cannot tell this, since some may date from before a reload. */
const opening = new WeakSet<Session>();

/** A session that lasts as long as the component, unless `openRoom` hands it on. */
export function useSession(tab: Tab = {}, code?: string): Session {
  const session = useMemo(() => {
    const handed = arriving;
    arriving = undefined;
    if (handed) opening.delete(handed);
    return handed ?? new Session(tab, code);
  }, []);
  useEffect(
    () => () => {
      if (!handedOn.delete(session)) session.close();
    },
    [session],
  );
  return session;
}

/** Opens or finds a room, and moves to its page on the same connection. A second click does nothing. */
export async function openRoom(
  session: Session,
  ask: (connection: Connection) => Promise<Reply>,
  how?: Navigation,
): Promise<void> {
  const { connection } = session;
  if (opening.has(session)) return;
  opening.add(session);
  const before = session.room.value?.code;
  await session.attempt(ask(connection));
  const { room } = connection.state;
  if (!room || room.code === before || connection.state.status === "closed")
    return void opening.delete(session);
  arriving = session;
  handedOn.add(session);
  navigate(`/r/${room.code}`, { ...session.tab, isInside: true }, how);
}
