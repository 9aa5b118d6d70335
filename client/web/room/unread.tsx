import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chatSince } from "../../history.ts";
import type { MatchProps } from "../session/game-ui.ts";
import "./unread.css";

/** Counts the lines that came while the chat was out of sight, as it is on a phone, and leads to them. */
export function Unread({ room, session }: MatchProps): VNode | null {
  const history = session.history.value;
  const [isInSight, setInSight] = useState(false);
  const [linesRead, setLinesRead] = useState(room.logged.chat ?? 0);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) =>
      setInSight(changes.at(-1)?.isIntersecting === true),
    );
    const field = document.querySelector("#chat form");
    if (field) observer.observe(field);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (isInSight) setLinesRead(history.linesSaid);
  }, [isInSight, history]);

  const count = chatSince(history, linesRead).filter(({ seat }) => seat !== room.you).length;
  if (isInSight || count === 0) return null;
  return (
    <button
      type="button"
      class="unread"
      aria-label={plural(count, { one: "Chat: # new message", other: "Chat: # new messages" })}
      onClick={() => document.getElementById("chat")?.scrollIntoView({ block: "center" })}
    >
      {t`Chat`} <b>{count}</b>
    </button>
  );
}
