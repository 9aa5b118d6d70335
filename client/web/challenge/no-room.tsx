import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { NotFound } from "../app/not-found.tsx";
import { navigate } from "../app/router.ts";
import { challenges, useFetched } from "./requests.ts";

/** Rooms and challenges share their codes, so one that no room has may still lead somewhere. */
export function NoRoom({ code }: { code: string }): VNode | null {
  const { answer, error } = useFetched(() => challenges.get(code));
  useEffect(() => answer && navigate(`/c/${code}`, undefined, { replace: true }), [answer]);
  return error ? <NotFound what="room" /> : null;
}
