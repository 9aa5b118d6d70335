import { useEffect, useState } from "preact/hooks";
import { hasMatch, type RoomView } from "../../../../shared/protocol/views.ts";
import { type Connection, connect } from "../../../connection.ts";
import { hasBot, isMember } from "../../../roles.ts";
import { unlistedTokens } from "../../games/hangman/daily/tries.ts";
import { isAwaited } from "../../room/prompt.tsx";
import { isGame } from "../../session/game-ui.ts";
import { forgetSeat, keepScore, markSeat, storedSeats, type YourSeat } from "../../session/your-seats.ts";

/** Each seat has a token of its own, and so takes a connection. */
const MOST_FOLLOWED = 12;
/** A missing room is asked for again until it would have expired anyway, since each miss counts as a wrong code. */
const RECHECK_MS = 7 * 24 * 60 * 60 * 1000;

export interface YourRoom {
  seat: YourSeat;
  /** Missing until the server has sent it. */
  room?: RoomView | undefined;
  leave(): void;
}

/** This browser's rooms as they stand, the most pressing first. Nobody in them sees you as being there. */
export function useYourRooms(): YourRoom[] {
  const [seats, setSeats] = useState(listedSeats);
  const [views, setViews] = useState<Record<string, RoomView>>({});
  const [connections] = useState(() => new Map<string, Connection>());

  const hide = (token: string): void => {
    markSeat(token, { isMissing: true });
    setSeats((all) => all.filter((seat) => seat.token !== token));
  };
  const follow = ({ token, code }: YourSeat): void => {
    const connection = connect(location.origin, { token });
    connections.set(token, connection);
    connection.subscribe(({ room, gone, status }) => {
      if (status === "closed") return;
      const isLost = gone || (room !== null && !isMember(room));
      if (isLost || (room && isAtRest(room))) connection.close();
      if (isLost) hide(token);
      else if (room && isGame(room.game)) {
        markSeat(token, { isMissing: false });
        void keepScore(token, room);
        setViews((all) => ({ ...all, [token]: room }));
      }
    });
    void connection.watch(code, { glance: true });
  };
  useEffect(() => {
    for (const seat of seats.slice(0, MOST_FOLLOWED)) if (!connections.has(seat.token)) follow(seat);
  }, [seats]);
  useEffect(() => {
    // Another tab may take a seat while this one stays open.
    const reread = (): void => setSeats(listedSeats());
    addEventListener("storage", reread);
    return () => {
      removeEventListener("storage", reread);
      for (const connection of connections.values()) connection.close();
    };
  }, []);

  const leave = async ({ token, code }: YourSeat): Promise<void> => {
    const connection = connect(location.origin, { token });
    await connection.watch(code, { glance: true });
    const reply = await connection.leave();
    connection.close();
    if (reply.ok) void keepScore(token, reply.room);
    if (reply.ok) forgetSeat(token);
    if (reply.ok || connection.state.gone) hide(token);
  };
  return seats
    .filter(({ token, isMissing }) => !isMissing || views[token])
    .map((seat) => ({ seat, room: views[seat.token], leave: () => void leave(seat) }))
    .sort((one, other) => urgencyOf(other) - urgencyOf(one));
}

/** Whether someone is waiting for your move or your answer. The CPU does not mind waiting. */
export function needsYou({ room }: YourRoom): boolean {
  return room !== undefined && hasMatch(room) && !hasBot(room) && isAwaited(room);
}

function urgencyOf(yours: YourRoom): number {
  if (needsYou(yours)) return 2;
  return yours.room && !hasBot(yours.room) ? 1 : 0;
}

/** Whether nothing can happen until you come back. A class shares one address's connections, so these are let go. */
function isAtRest(room: RoomView): boolean {
  if (!isGame(room.game) || !hasMatch(room) || !hasBot(room) || room.line) return false;
  return room.status === "finished" || (isAwaited(room) && !room.turnSeconds);
}

/** Rooms with friends come first, so that many games against the CPU keep none of them from being followed. */
function listedSeats(): YourSeat[] {
  const unlisted = unlistedTokens();
  const rank = ({ isMissing, againstCpu }: YourSeat): number => (isMissing ? 2 : againstCpu ? 1 : 0);
  return storedSeats()
    .filter(
      ({ token, isMissing, seenAt }) =>
        !unlisted.has(token) && (!isMissing || Date.now() - seenAt < RECHECK_MS),
    )
    .sort((one, other) => rank(one) - rank(other));
}
