import type { Request } from "express";
import type { Challenge } from "../../shared/games/hangman/series/challenges.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Room } from "../../shared/room/room.ts";
import type { Site } from "./site.ts";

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
