import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { REACTIONS, type Reaction } from "../../../shared/protocol/reactions.ts";
import type { MatchProps } from "../session/game-ui.ts";
import "./reactions.css";

export function wordsFor(reaction: Reaction): string {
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
          {wordsFor(reaction)}
        </button>
      ))}
    </section>
  );
}
