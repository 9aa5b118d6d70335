import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { hasMatch } from "../../../../../shared/protocol/views.ts";
import { MatchPage } from "../../../room/match-page.tsx";
import { AnotherDevice } from "../../../room/menu.tsx";
import { Banners } from "../../../session/banners.tsx";
import type { MatchProps, RoomProps } from "../../../session/game-ui.ts";
import { chosenName } from "../../../session/player.tsx";
import { useSession } from "../../../session/use-session.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { focusIfIdle } from "../../../ui/hooks.ts";
import { Masthead } from "../../../ui/masthead.tsx";
import { Link, navigate, type Tab } from "../../../ui/router.tsx";
import { Unopened } from "./unopened.tsx";
import "../../../room/afterwards.css";

interface PlayingProps {
  code: string;
  tab: Tab;
  /** The room would not open, or has closed. */
  onStop(why?: Refusal["error"]): void;
}

/** A run's room. It stays at the challenge's address, which still works when the room has expired. */
export function Playing({ code, tab, onStop }: PlayingProps): VNode {
  const session = useSession(tab, code);
  const [isOpen, setOpen] = useState(false);
  const room = session.room.value;
  const { gone } = session.state.value;

  useEffect(() => {
    void session.connection.create({ game: "hangman", challenge: code, name: chosenName() }).then((reply) => {
      if (reply.ok) setOpen(true);
      else if (reply.error.reason !== "closed") onStop(reply.error);
    });
  }, []);
  useEffect(() => void (isOpen && gone && onStop()), [isOpen, gone]);

  return (
    <>
      <Banners session={session} />
      {isOpen && room && room.you !== null && hasMatch(room) ? (
        <>
          <Masthead>
            <Dialog title={t`This challenge`} icon="menu" label={t`Challenge menu`}>
              {(close) => <Menu {...{ room, session, close }} />}
            </Dialog>
          </Masthead>
          <WordOfRun code={code} room={room} session={session} />
        </>
      ) : (
        <Unopened error={undefined} />
      )}
    </>
  );
}

function Menu({ room, session, close }: RoomProps & { close(): void }): VNode {
  const isPlaying = room.status === "playing";
  const giveUp = (): void => {
    close();
    void session.attempt(session.connection.resign());
  };
  return (
    <>
      <p>
        {isPlaying && room.turnSeconds
          ? t`The clock runs until this word is over. After that, you can stop and carry on another day.`
          : t`You can stop at any time. Open the same link in this browser to carry on.`}
      </p>
      <Link class="button" to="/">{t`Stop for now`}</Link>
      <AnotherDevice session={session} />
      {isPlaying && (
        <Confirm
          title={t`Give up this word`}
          detail={t`It counts as not solved, and you can't try it again.`}
          yes={t`Yes, give up`}
          onYes={giveUp}
        />
      )}
    </>
  );
}

type WordOfRunProps = MatchProps & { code: string };

/** A solo game, in a frame that says how far through the challenge it is. */
function WordOfRun({ code, room, session }: WordOfRunProps): VNode {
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
      customText={isOver && done === total ? { text: ending, isYours: false } : undefined}
      controls={isOver ? <NextStep {...{ code, room, session, done, total }} /> : undefined}
    />
  );
}

function NextStep({ code, session, done, total }: WordOfRunProps & { done: number; total: number }): VNode {
  const { connection } = session;
  const isReady = session.phase.value === "ready";
  const nextWord = (): unknown => session.isSending("room:rematch") || session.attempt(connection.rematch());
  const [label, goOn] =
    done < total
      ? [t`Next word`, nextWord]
      : total === 1
        ? [t`Send a word`, () => navigate("/send")]
        : [t`See how you did`, () => navigate(`/c/${code}`, { ...session.tab, isInside: false })];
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
