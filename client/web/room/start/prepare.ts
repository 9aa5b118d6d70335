import { signal } from "@preact/signals";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { faceOf } from "../../games/registry.ts";
import type { Session } from "../../session/session.ts";

export const isPreparing = signal(false);

/** A match's options as the server takes them. There are none for a second tap, or if the player was told why not. */
export async function prepare(
  session: Session,
  game: GameName,
  options: MatchOptions,
): Promise<MatchOptions | undefined> {
  if (isPreparing.value) return undefined;
  const request = faceOf(game).prepare?.(options);
  if (!request) return options;
  isPreparing.value = true;
  await session.attempt(request);
  isPreparing.value = false;
  const reply = await request;
  return reply.ok ? reply.options : undefined;
}
