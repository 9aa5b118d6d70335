import { useEffect, useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../../shared/protocol/reactions.ts";
import type { Session } from "../session/session.ts";

const CHEER_MS = 4_000;

/** How many spectators sent each reaction in the last few seconds. The loudest comes first. */
export function useCheers({ connection }: Session): [Reaction, number][] {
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
