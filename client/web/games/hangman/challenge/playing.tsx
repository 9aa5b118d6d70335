import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { hasMatch } from "../../../../../shared/protocol/views.ts";
import { Share } from "../../../room/share.tsx";
import { Banners } from "../../../session/banners.tsx";
import type { RoomProps } from "../../../session/game-ui.ts";
import { linkOrigin } from "../../../session/server.ts";
import { useSession } from "../../../session/use-session.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Link } from "../../../ui/link.tsx";
import { Masthead } from "../../../ui/masthead.tsx";
import { Step } from "../../../ui/step.tsx";
import { chosenName } from "../../../ui/storage.ts";
import { noteRun } from "./my-runs.ts";
import { Unopened } from "./unopened.tsx";
import { WordOfRun } from "./word-of-run.tsx";

interface Props {
  code: string;
  token: string;
  /** The room would not open, or has closed. */
  onStop(why?: Refusal["error"]): void;
}

/** A run's room. It stays at the challenge's address, which still works when the room has expired. */
export function Playing({ code, token, onStop }: Props): VNode {
  const session = useSession(token);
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
  useEffect(() => {
    const seat = room?.seats[0];
    if (seat && room.challenge)
      noteRun({ token, code, name: seat.unnamed ? "" : seat.name, ...room.challenge });
  }, [room?.challenge?.done, room?.challenge?.total]);

  return (
    <>
      <Banners session={session} />
      {isOpen && room && room.you !== null && hasMatch(room) ? (
        <>
          <Masthead>
            <Dialog
              title={t`This challenge`}
              opener={(open) => <IconButton icon="menu" label={t`Challenge menu`} onClick={open} />}
            >
              {(close) => <Menu {...{ code, room, session, close }} />}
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

function Menu({ code, room, session, close }: RoomProps & { code: string; close(): void }): VNode {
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
      <Step
        title={t`Continue elsewhere`}
        detail={t`Open this on your other device. Keep it private: whoever has it plays as you.`}
      >
        <Share label={t`Private link`} url={`${linkOrigin().origin}/c/${code}#${session.connection.token}`} />
      </Step>
      {isPlaying && (
        <Step title={t`Give up this word`} detail={t`It counts as not solved, and you can't try it again.`}>
          <Button kind="button primary" onClick={giveUp}>{t`Yes, give up`}</Button>
        </Step>
      )}
    </>
  );
}
