import type { VNode } from "preact";
import { wordsFor } from "../room/reactions.tsx";
import type { Session } from "../session/session.ts";
import { useCheers } from "./use-cheers.ts";
import "./cheers.css";

/** The spectators' reactions: one bubble for each kind, which swells with the number who sent it. */
export function Cheers({ session }: { session: Session }): VNode {
  return (
    <div class="cheers">
      {useCheers(session).map(([reaction, count]) => (
        <p key={reaction} data-reaction={reaction} style={{ "--swell": Math.min(2, Math.log10(count)) }}>
          {wordsFor(reaction)} {count > 1 && <b key={count}>×{count}</b>}
        </p>
      ))}
    </div>
  );
}
