import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { chatSince, type History } from "../../history.ts";
import { gameUi, type MatchProps } from "../session/game-ui.ts";
import { nameOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import "./absence.css";

/** The rest of a long chat is in its own card. */
const MOST_CHAT_LINES = 3;

/** What happened while the player was away. It lies over the stage, so no control moves when it goes. */
export function Missed({ room, session }: MatchProps): VNode | null {
  const lines = linesMissed(room, session.history.value);
  // Any command tells the server that this has been seen. Joining one's own seat does nothing else.
  const carryOn = (): unknown => session.attempt(session.connection.join(room.code));
  if (lines.length === 0 || session.isSending("room:join") || session.isSending("room:move")) return null;
  return (
    <section class="missed" aria-label={t`While you were away`}>
      <h2>{t`While you were away`}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol tabIndex={0}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      <Button onClick={carryOn}>{t`Carry on`}</Button>
    </section>
  );
}

/** Each match's rounds and then its result, in order, and last the chat. */
function linesMissed(room: RoomView, history: History): string[] {
  const { missedSince: since, logged } = room;
  if (!since) return [];
  const rounds = history.rounds
    .filter(({ round }) => round.turn >= since.turn)
    .map(({ match, round }) => ({ match, text: gameUi(room.game).recount(room, round) }));
  const finished =
    logged.matches > since.matches ? history.matches.slice(since.matches - logged.matches) : [];
  const results = finished.map(({ match, winner }) => {
    if (winner === "draw") return { match, text: t`Nobody won the match.` };
    const name = nameOf(room, winner);
    return { match, text: winner === room.you ? t`You won the match.` : t`${name} won the match.` };
  });
  const said = chatSince(history, since.chat).slice(-MOST_CHAT_LINES);
  return [
    ...[...rounds, ...results].sort((one, other) => one.match - other.match).map(({ text }) => text),
    ...said.map(({ seat, text }) => {
      const name = nameOf(room, seat);
      return t`${name}: “${text}”`;
    }),
  ];
}
