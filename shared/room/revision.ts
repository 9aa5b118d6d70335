import { type Change, changeTo } from "./change.ts";
import { withoutClocks } from "./clocks.ts";
import type { Context } from "./context.ts";
import { gameContextOf } from "./match.ts";
import type { Room } from "./room.ts";

/** Brings a room into line with supplies that have changed under it. Undefined if it is in line already. */
export function revise(room: Room, context: Context): Change | undefined {
  const { match } = room;
  const revision = match && context.game.revise?.(match.state, gameContextOf(room, context));
  if (!revision) return undefined;
  if (revision === "void") return changeTo({ ...room, seats: [null, null], match: undefined });
  const { options, turnSeconds, state } = revision;
  const revised = { ...room, options, turnSeconds, match: { ...match, state } };
  if (turnSeconds !== room.turnSeconds) return changeTo(withoutClocks(revised));
  return textOf(revised, context) === textOf(room, context) ? undefined : changeTo(revised);
}

/** The game's parts as they would be read from the store, which puts their fields in one order. */
function textOf({ options, match }: Room, { game: { schemas } }: Context): string {
  return JSON.stringify([schemas.options.parse(options), schemas.state.parse(match?.state)]);
}
