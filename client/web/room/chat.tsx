import { plural, t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { MAX_CHAT_LENGTH } from "../../../shared/text.ts";
import { chatSince } from "../../history.ts";
import { hasBot, hasCrowd } from "../../roles.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";
import { Form, TextField } from "../ui/fields.tsx";
import "./chat.css";

/** Whether the viewer is playing a person in a private room, which is where there can be chat. */
export function canChat(room: RoomView): boolean {
  return room.you !== null && !room.public && !hasBot(room) && !hasCrowd(room);
}

export function Chat({ room, session }: MatchProps): VNode {
  const draft = useSignal("");
  const log = useRef<HTMLOListElement>(null);
  const lines = session.history.value.chat;
  const unsent = session.state.value.pending.filter((request) => request.name === "room:chat");
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines, unsent.length]);

  const send = async (): Promise<void> => {
    const text = draft.value.trim();
    if (!text) return;
    draft.value = "";
    if (!(await session.attempt(session.connection.chat(text)))) draft.value ||= text;
  };

  return (
    <section id="chat" class="card stack chat">
      <h2>{t`Chat`}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol ref={log} tabIndex={0} aria-label={t`Chat between the players`}>
        {lines.map(({ seat, text }, index) => (
          <li key={index} data-seat={seat} data-own={seat === room.you}>
            <span class="spoken">{seat === room.you ? t`You` : nameOf(room, seat)}: </span>
            {text}
          </li>
        ))}
        {unsent.map(({ payload }) => (
          <li key={payload.id} data-own="true">
            {payload.text}
          </li>
        ))}
      </ol>
      <Form class="row" onSubmit={send}>
        <TextField label={t`Message`} text={draft} maxLength={MAX_CHAT_LENGTH} />
        <button type="submit" class="button">
          {t`Send`}
        </button>
      </Form>
    </section>
  );
}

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
