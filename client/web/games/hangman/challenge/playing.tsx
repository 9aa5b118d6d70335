import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { hasMatch } from "../../../../../shared/protocol/views.ts";
import { MatchPage } from "../../../room/match-page.tsx";
import { Banners } from "../../../session/banners.tsx";
import type { MatchProps } from "../../../session/game-ui.ts";
import { useSession } from "../../../session/session.ts";
import { nameOf, sidesOf } from "../../../session/wording.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { Masthead } from "../../../ui/masthead.tsx";
import type { Tab } from "../../../ui/router.tsx";
import { BetweenWords, nextWord } from "./between-words.tsx";
import { NotOpen } from "./not-open.tsx";
import { PickUpCode } from "./run-summary.tsx";
import type { NameOrPickUp } from "./who-is-playing.tsx";

interface PlayingProps {
  code: string;
  tab: Tab;
  typed: NameOrPickUp | undefined;
  /** The player has stopped, or the room has closed or has gone to another device. */
  stop(): void;
  /** The room would not open. */
  onRefused(refusal: Refusal["error"]): void;
}

/** A run's room. It stays at the challenge's address, which still works when the room has expired. */
export function Playing({ code, tab, typed, stop, onRefused }: PlayingProps): VNode {
  const session = useSession(tab, code);
  const [isOpen, setOpen] = useState(false);
  const room = session.room.value;
  // The room is not told when its challenge closes. The next guess is refused instead.
  const isClosed = session.reason.value === "challenge_closed";
  const isOver = isOpen && (session.state.value.gone || room?.you === null || isClosed);

  useEffect(() => {
    void session.connection.create({ game: "hangman", challenge: code, ...typed }).then((reply) => {
      if (reply.ok) setOpen(true);
      else if (reply.error.reason !== "closed") onRefused(reply.error);
    });
  }, []);
  useEffect(() => void (isOver && stop()), [isOver]);

  return (
    <>
      <Banners session={session} />
      {isOpen && room && room.you !== null && hasMatch(room) ? (
        <>
          <Masthead>
            <Dialog title={t`This challenge`} icon="menu" label={t`Challenge menu`}>
              {(close) => <Menu {...{ room, session, stop, close }} />}
            </Dialog>
          </Masthead>
          <WordOfRun {...{ room, session, stop }} />
        </>
      ) : (
        <NotOpen />
      )}
    </>
  );
}

type RunProps = MatchProps & { stop(): void };

function Menu({ room, session, stop, close }: RunProps & { close(): void }): VNode {
  const isPlaying = room.status === "playing";
  const giveUp = (): void => {
    close();
    void session.attempt(session.connection.resign());
  };
  return (
    <>
      <PickUpCode pickUp={room.challenge?.pickUp ?? ""} />
      {isPlaying && room.turnSeconds && (
        <p>{t`The clock runs until this word is over. After that, you can stop and carry on another day.`}</p>
      )}
      <Button onClick={stop}>{t`Stop for now`}</Button>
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

function WordOfRun({ room, session, stop }: RunProps): VNode {
  const { done = 0, total = 1, pickUp = "" } = room.challenge ?? {};
  // A word that ended before this visit may have been another pupil's, so it is not shown.
  const [firstTurn] = useState(room.turn);
  if (room.status === "finished" && room.turn === firstTurn && done < total) {
    const name = nameOf(room, sidesOf(room)[0]);
    return (
      <main class="notice card stack">
        <p>{t`${name} has played ${done} of ${total}.`}</p>
        <Button kind="button primary" onClick={() => nextWord(session)}>{t`Next word`}</Button>
      </main>
    );
  }
  const controls =
    room.status === "finished" ? (
      <BetweenWords
        {...{ room, session }}
        {...(done >= total && { label: t`See how you did`, onClick: stop })}
      >
        {done < total && <Button kind="quiet" onClick={stop}>{t`Stop for now`}</Button>}
      </BetweenWords>
    ) : undefined;
  const customText = controls && done === total ? { text: t`That's all!`, isYours: false } : undefined;
  return (
    <MatchPage {...{ room, session, controls, customText }}>
      {total > 1 && <PickUpCode pickUp={pickUp} />}
    </MatchPage>
  );
}
