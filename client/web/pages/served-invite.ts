import type { RoomView } from "../../../shared/protocol/views.ts";
import { isRecord } from "../../shapes.ts";

/** The view of a waiting room that came with the page, if it is this one's. It is given once, while it is fresh. */
export function takeServedInvite(code: string): RoomView | null {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="invite"]');
  tag?.remove();
  const view: unknown = JSON.parse(tag?.content ?? "null");
  const isOurs = (value: unknown): value is RoomView => isRecord(value) && value.code === code;
  return isOurs(view) ? view : null;
}
