import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../../shared/protocol/views.ts";
import type { Seat } from "../../../shared/seat.ts";
import { chatSince } from "../../history.ts";
import { isGroup } from "../../roles.ts";
import type { MatchProps } from "../session/game-ui.ts";
import { nameOf, sidesOf } from "../session/wording.ts";
import "./reactions.css";

export function reactionText(reaction: Reaction): string {
  return {
    hello: t`Hi!`,
    nice: t`Nice!`,
    wow: t`Wow!`,
    oops: t`Oops`,
    thinking: t`Hmm…`,
    "good-game": t`Good game`,
  }[reaction];
}

export function Reactions({ room, session }: MatchProps): VNode {
  if (room.you === null && room.muted)
    return <p class="note">{t`The host has turned off spectators' reactions.`}</p>;
  return (
    <section class="reactions" aria-label={t`Reactions`}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          onClick={() => session.attempt(session.connection.react(reaction))}
        >
          {reactionText(reaction)}
        </button>
      ))}
    </section>
  );
}

const BUBBLE_MS = 3_500;

/** The start of a line too long for a bubble. The chat has the rest. */
const LONG_LINE = /^(.{48}).{2,}$/u;

interface Remark {
  /** Null for a spectator. */
  seat: Seat | null;
  text: string;
}

/** Each side's latest reaction or chat line, for a moment, where the players are already looking. */
export function Bubbles({ room, session }: MatchProps): VNode {
  const [remarks, setRemarks] = useState<Remark[]>([]);
  const say = (remark: Remark): void => {
    setRemarks((all) => [...all.filter(({ seat }) => seat !== remark.seat), remark]);
    setTimeout(() => setRemarks((all) => all.filter((one) => one !== remark)), BUBBLE_MS);
  };
  useEffect(
    () => session.connection.onReaction(({ seat, reaction }) => say({ seat, text: reactionText(reaction) })),
    [session],
  );

  const history = session.history.value;
  const linesHeard = useRef(room.logged.chat ?? 0);
  useEffect(() => {
    const theirs = chatSince(history, linesHeard.current).findLast(({ seat }) => seat !== room.you);
    if (theirs) say(theirs);
    // The history is empty until it has been fetched, and what was said before this page opened is not news.
    linesHeard.current = history.linesSaid || Math.min(room.logged.chat ?? 0, linesHeard.current);
  }, [history]);

  const [near] = sidesOf(room);
  // A group's players are shown the spectators' reactions as cheers.
  const shown = remarks.filter(({ seat }) => seat !== null || !isGroup(room) || room.you === null);
  return (
    <div aria-live="polite" class="bubbles">
      {shown.map(({ seat, text }) => (
        <p
          key={`${seat}${text}`}
          data-seat={seat}
          class={seat === null ? "crowd" : seat === near ? "near" : "far"}
        >
          <span class={seat === null ? undefined : "spoken"}>
            {seat === null ? t`Spectator` : nameOf(room, seat)}:{" "}
          </span>
          {text.replace(LONG_LINE, "$1…")}
        </p>
      ))}
    </div>
  );
}
