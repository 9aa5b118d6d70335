import { useEffect, useState } from "preact/hooks";
import { formatLink } from "../../links.ts";
import { isTemporary } from "../../retry.ts";
import { votingOf } from "../games/voting.ts";
import { pinToken } from "../ui/router.ts";
import { withStorage } from "../ui/storage.ts";
import type { GroupProps } from "./group.ts";

export interface Ballots {
  /** What this tab chose in the open vote, or in the one before. */
  choiceIn(vote: { id: string } | undefined): string | undefined;
  cast(choice: string): void;
}

/** A voter's own ballots. The tab keeps them and its token through a reload, and so stays one voter. */
export function useBallots({ room, session, link }: GroupProps): Ballots {
  const { connection } = session;
  const key = `${connection.token} ballots`;
  const [choices, setChoices] = useState(
    () => new URLSearchParams(withStorage(() => sessionStorage.getItem(key)) ?? ""),
  );
  useEffect(() => void withStorage(() => sessionStorage.setItem(key, `${choices}`)), [choices]);
  const choiceIn: Ballots["choiceIn"] = (vote) => (vote && choices.get(vote.id)) ?? undefined;
  const note = (id: string, choice: string | undefined): void =>
    setChoices((all) => {
      const earlier = [...all].filter(([each]) => each !== id).slice(-1);
      return new URLSearchParams(choice ? [...earlier, [id, choice]] : earlier);
    });

  const cast = async (choice: string): Promise<void> => {
    const id = room.vote?.id;
    // The page may be showing a vote that has closed.
    if (!id || id !== connection.state.room?.vote?.id) return;
    const before = choiceIn(room.vote);
    pinToken(connection.token, formatLink({ ...link, origin: "" }));
    note(id, choice);
    const reply = await connection.vote(votingOf(room.game).moveFor(choice));
    // After a passing fault, the connection casts it again by itself.
    if (!reply.ok && !isTemporary(reply.error)) note(id, before);
  };

  // The connection that would have cast it again after a fault went with the reload.
  useEffect(() => {
    const kept = choiceIn(room.vote);
    if (kept) void cast(kept);
  }, []);
  return { choiceIn, cast };
}
