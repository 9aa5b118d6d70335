import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../../shared/protocol/views.ts";
import { reactionText } from "../room/reactions.tsx";
import type { Session } from "../session/session.ts";
import "./cheers.css";

/** The spectators' reactions: one bubble for each kind, which swells with the number who sent it. */
export function Cheers({ session }: { session: Session }): VNode {
  return (
    <div class="cheers">
      {useCheers(session).map(([reaction, count]) => (
        <p key={reaction} data-reaction={reaction} style={{ "--swell": Math.min(2, Math.log10(count)) }}>
          {reactionText(reaction)} {count > 1 && <b key={count}>×{count}</b>}
        </p>
      ))}
    </div>
  );
}

const CHEER_MS = 4_000;

/** How many spectators sent each reaction in the last few seconds. The loudest comes first. */
function useCheers({ connection }: Session): [Reaction, number][] {
  const [recent, setRecent] = useState<Partial<Record<Reaction, number>>[]>([]);
  useEffect(
    () =>
      connection.onCheers(({ counts }) => {
        setRecent((all) => [...all, counts]);
        setTimeout(() => setRecent((all) => all.slice(1)), CHEER_MS);
      }),
    [connection],
  );
  return REACTIONS.map((reaction): [Reaction, number] => [
    reaction,
    recent.reduce((sum, counts) => sum + (counts[reaction] ?? 0), 0),
  ])
    .filter(([, count]) => count > 0)
    .sort(([, few], [, many]) => many - few);
}
