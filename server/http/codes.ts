import type { Request } from "express";
import type { Challenge } from "../../shared/games/hangman/series/challenges.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { findMember, type Room } from "../../shared/room/room.ts";
import { idsOf } from "../players/players.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitors.ts";

export interface Found {
  code: string;
  room?: Room | undefined;
  challenge?: Challenge | undefined;
}

/** What has the code in a request's path. The answer tells whether it exists, so a miss counts as a wrong code. */
export async function lookUp(
  { rooms, challenges, codes, visitors }: Site,
  request: Request,
): Promise<Found | Refusal> {
  const code = String(request.params.code).toUpperCase();
  if (!CODE_PATTERN.test(code)) return refuse("no_such_room");
  return codes.lookUp(visitors.askerOf(request), code, async () => {
    const room = await rooms.find(code);
    const challenge = room ? undefined : await challenges.find(code);
    return room || challenge ? { code, room, challenge } : refuse("no_such_room");
  });
}

/** Whether the visitor has a seat, a place in line, a run or a key in whatever has this code. */
export async function hasPlace(
  { players, rooms, challenges, owners }: Pick<Site, "players" | "rooms" | "challenges" | "owners">,
  code: string,
  { device, bearer, as }: Visitor,
): Promise<boolean> {
  if (!device) return false;
  const [player, room] = [await players.find(device), await rooms.find(code)];
  const ids = idsOf(player, as);
  if (room) return ids.some((id) => findMember(room, id));
  const challenge = await challenges.find(code);
  if (!challenge) return false;
  for (const id of bearer ? [bearer, ...ids] : ids) if (await challenges.runOf(code, id)) return true;
  return (await owners.isKey(code, challenge, bearer)) || owners.isOwner(code, challenge, player.id);
}
