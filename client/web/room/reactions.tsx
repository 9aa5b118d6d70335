import type { VNode } from "preact";
import { REACTIONS, type Reaction } from "../../../shared/protocol/reactions.ts";
import type { MatchProps } from "../games/face.ts";
import "./reactions.css";

export const REACTION_WORDS: Record<Reaction, string> = {
  hello: "Hi!",
  nice: "Nice!",
  wow: "Wow!",
  oops: "Oops",
  thinking: "Hmm…",
  "good-game": "Good game",
};

export function Reactions({ room, session }: MatchProps): VNode {
  if (room.you === null && room.muted)
    return <p class="note">The host has turned off spectators' reactions.</p>;
  return (
    <section class="reactions" aria-label="Reactions">
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          onClick={() => session.attempt(session.connection.react(reaction))}
        >
          {REACTION_WORDS[reaction]}
        </button>
      ))}
    </section>
  );
}
