import type { Request, RequestHandler } from "express";
import type { Challenge } from "../../shared/protocol/challenges.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Room } from "../../shared/room/room.ts";
import { sendRefusal } from "./refuse.ts";
import type { Site } from "./site.ts";

export interface Found {
  code: string;
  room?: Room | undefined;
  challenge?: Challenge | undefined;
}

/** What has the code in a request's path. The answer tells whether it exists, so a miss counts as a wrong code. */
export async function lookUp(site: Site, request: Request): Promise<Found | Refusal> {
  const { rooms, challenges, codes, visitors } = site;
  const [code, visitor] = [String(request.params.code).toUpperCase(), visitors.askerOf(request)];
  if (!CODE_PATTERN.test(code)) return refuse("no_such_room");
  const attempt = await codes.attempt(visitor, code);
  if (attempt instanceof Refusal) return attempt;
  const room = await rooms.find(code);
  const challenge = room ? undefined : await challenges.find(code);
  if (room || challenge) return { code, room, challenge };
  attempt.missed();
  return refuse("no_such_room");
}

/** Gives the pass for a room's or a challenge's links to anyone who may look it up. */
export function passRoute(site: Site): RequestHandler {
  return async (request, response) => {
    const found = await lookUp(site, request);
    response.set("cache-control", "no-store");
    if (found instanceof Refusal) return sendRefusal(response, found);
    response.json({ ok: true, pass: await site.codes.passFor(found.code) });
  };
}
