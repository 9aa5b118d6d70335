import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { MatchPage } from "../../../room/match-page.tsx";
import type { MatchProps } from "../../../session/game-ui.ts";
import { Button } from "../../../ui/button.tsx";
import { focusIfIdle } from "../../../ui/hooks.ts";
import { Link } from "../../../ui/link.tsx";
import { navigate } from "../../../ui/router.ts";
import "../../../room/afterwards.css";

type Props = MatchProps & { code: string };

/** A solo game, in a frame that says how far through the challenge it is. */
export function WordOfRun({ code, room, session }: Props): VNode {
  const { title = "", done = 0, total = 1 } = room.challenge ?? {};
  const solved = (room.game === "hangman" && room.view.wordsSolved) || 0;
  const isOver = room.status === "finished";
  // A correction can take out the word that is in play.
  const number = Math.min(total, Math.max(1, isOver ? done : done + 1));
  const ending =
    total === 1 ? t`Your turn to think of one?` : t`That's all! You solved ${solved} of ${total}.`;
  return (
    <MatchPage
      room={room}
      session={session}
      scoreboard={
        <div class="solo-strip">
          <h2>{total === 1 ? title : t`Word ${number} of ${total}`}</h2>{" "}
          {total > 1 && <b>{t`Solved: ${solved}`}</b>}
        </div>
      }
      cue={isOver && done === total ? { text: ending, isYours: false } : undefined}
      controls={isOver ? <WayOn {...{ code, room, session, done, total }} /> : undefined}
    />
  );
}

function WayOn({ code, session, done, total }: Props & { done: number; total: number }): VNode {
  const { connection } = session;
  const isReady = session.beat.value === "ready";
  const nextWord = (): unknown => session.isSending("room:rematch") || session.attempt(connection.rematch());
  const [label, goOn] =
    done < total
      ? [t`Next word`, nextWord]
      : total === 1
        ? [t`Send one back`, () => navigate("/send")]
        : [t`See how you did`, () => navigate(`/c/${code}#${connection.token}`)];
  return (
    <div class="afterwards" inert={!isReady}>
      <Button kind="button primary" buttonRef={isReady ? focusIfIdle : undefined} onClick={goOn}>
        {label}
      </Button>
      <Link class="quiet" to="/">
        {done < total ? t`Stop for now` : t`Start a game of your own`}
      </Link>
    </div>
  );
}
