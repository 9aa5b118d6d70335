import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../shared/text.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import "./chat.css";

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
