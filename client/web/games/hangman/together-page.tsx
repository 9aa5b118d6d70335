// Two people take turns on one device. Each has a seat of one room, and the page shows only the seat of whoever holds it.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../../../shared/protocol/events.ts";
import type { MyRoom } from "../../../../shared/protocol/player.ts";
import { hasMatch, type MatchOptions } from "../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../shared/seat.ts";
import { MAX_NAME_LENGTH } from "../../../../shared/text.ts";
import { connect } from "../../../connection.ts";
import { MatchPage } from "../../room/match-page.tsx";
import { setupOf } from "../../room/start/setups.ts";
import { prepare } from "../../room/start/start.ts";
import { Banners } from "../../session/banners.tsx";
import { player, useMe } from "../../session/me.ts";
import { credentialsOf } from "../../session/player.tsx";
import type { Session } from "../../session/session.ts";
import { useSession } from "../../session/session.ts";
import { nameOf } from "../../session/wording.ts";
import { Button } from "../../ui/button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { focusIfIdle } from "../../ui/focus.ts";
import { Masthead } from "../../ui/masthead.tsx";
import { Link, navigate } from "../../ui/router.tsx";
import { PosterNotice } from "./match/start-page.tsx";
import { awaitedSeat, type HangmanRoom } from "./match/view.ts";
import "../../room/afterwards.css";

/** Both seats of a Hangman room, if this device's player and their guest hold them. */
function seatsIn(rooms: MyRoom[], code: string): [MyRoom, MyRoom] | undefined {
  const [first, second] = [0, 1].map((seat) =>
    rooms.find((mine) => mine.code === code && mine.game === "hangman" && mine.room.you === seat),
  );
  return first && second && [first, second];
}

export function TogetherPage({ code }: { code: string }): VNode {
  const rooms = useMe().answer?.rooms;
  const seats = rooms && seatsIn(rooms, code);
  if (seats) return <Match code={code} seats={seats} />;
  if (code && !rooms) return <Masthead />;
  return <Start earlier={rooms?.find((mine) => seatsIn(rooms, mine.code))?.code} />;
}

function Start({ earlier }: { earlier: string | undefined }): VNode {
  const session = useSession();
  const names = [useSignal(""), useSignal("")] as const;
  const open = async (options: MatchOptions): Promise<Reply> => {
    const guest = await player.addGuest();
    if (!guest.ok) return guest;
    const made = await session.connection.create({ game: "hangman", name: names[0].value, options });
    if (!made.ok) return made;
    const second = connect(location.origin, credentialsOf(guest));
    return second.join(made.room.code, { name: names[1].value }).finally(() => second.close());
  };
  const start = async (): Promise<void> => {
    // A clock would run while the device changes hands.
    const chosen = { ...setupOf("hangman").options, turnSeconds: undefined };
    const options = !session.isBusy && (await prepare(session, "hangman", chosen));
    const opened = options && (await session.attempt(open(options)));
    if (opened) navigate(`/together/${opened.room.code}`, undefined, { replace: true });
  };
  return (
    <PosterNotice title={t`Two on one device`} options={setupOf("hangman").options}>
      <Banners session={session} />
      <p>{t`Take turns at Hangman. One thinks of a word while the other looks away, and then hands over.`}</p>
      <Form class="stack" onSubmit={start}>
        <TextField label={t`First player`} text={names[0]} maxLength={MAX_NAME_LENGTH} />
        <TextField label={t`Second player`} text={names[1]} maxLength={MAX_NAME_LENGTH} />
        <button type="submit" class="button primary">{t`Start`}</button>
      </Form>
      {earlier && <Link class="quiet" to={`/together/${earlier}`}>{t`Go back to the last game`}</Link>}
    </PosterNotice>
  );
}

function matchIn({ room: { value: room } }: Session): HangmanRoom | undefined {
  return room?.game === "hangman" && hasMatch(room) ? room : undefined;
}

function Match({ code, seats }: { code: string; seats: [MyRoom, MyRoom] }): VNode {
  const sessions = [useSession({ as: seats[0].as }, code), useSession({ as: seats[1].as }, code)] as const;
  const [holder, setHolder] = useState<Seat>();
  useEffect(() => {
    for (const session of sessions) void session.attempt(session.connection.watch(code));
  }, []);
  const session = sessions[holder ?? 0];
  const room = matchIn(session);
  if (!room) {
    return (
      <>
        <Banners session={session} />
        <Masthead />
      </>
    );
  }

  // The other seat's view may come first, and then it is the one that says whose turn it is.
  const across = matchIn(sessions[otherSeat(holder ?? 0)]);
  const latest = across && across.version > room.version ? across : room;
  const awaited = awaitedSeat(latest);
  const [name, other] = [nameOf(latest, awaited), nameOf(latest, otherSeat(awaited))];
  const isPlaying = latest.status === "playing";
  const lookAway =
    isPlaying && latest.view.phase === "setting"
      ? t`${other}, look away while ${name} thinks of a word.`
      : undefined;
  if (isPlaying && awaited !== holder) {
    return (
      <PosterNotice title={t`Pass it to ${name}`} options={latest.options}>
        <p>{lookAway ?? t`The word is hidden now.`}</p>
        <Button
          kind="button primary"
          buttonRef={focusIfIdle}
          onClick={() => setHolder(awaited)}
        >{t`I'm ${name}`}</Button>
      </PosterNotice>
    );
  }

  const playAgain = async (): Promise<void> => {
    for (const each of sessions) await each.attempt(each.connection.rematch());
  };
  const finish = async (): Promise<void> => {
    for (const each of sessions) await each.leave();
    navigate("/");
  };
  const isBusy = sessions.some((each) => each.isBusy);
  const afterwards = (
    <div class="afterwards" inert={session.phase.value !== "ready"}>
      <Button kind="button primary" resting={isBusy} onClick={playAgain}>{t`Play again`}</Button>
      <Button kind="quiet" resting={isBusy} onClick={finish}>{t`Finish`}</Button>
    </div>
  );
  return (
    <div class="together">
      <Banners session={session} />
      <Masthead />
      <MatchPage
        key={holder}
        room={room}
        session={session}
        customText={lookAway ? { text: lookAway, isYours: true } : undefined}
        controls={room.status === "finished" ? afterwards : undefined}
      />
    </div>
  );
}
