import { plural, t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MyRun } from "../../../../../shared/games/hangman/player-data.ts";
import type { ChallengeCover } from "../../../../../shared/games/hangman/series/challenges.ts";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { isVisible, MAX_NAME_LENGTH } from "../../../../../shared/text.ts";
import { loadMe, player, useMe } from "../../../session/me.ts";
import { useRequester } from "../../../session/requests.tsx";
import { Button } from "../../../ui/button.tsx";
import { Form, Problem, TextField } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";
import type { Tab } from "../../../ui/router.tsx";
import { PosterNotice } from "../match/start-page.tsx";
import { challenges } from "./my-challenges.ts";
import { NotOpen } from "./not-open.tsx";
import { closingText, playerCalled } from "./wording.ts";

/** What opens a run that this device has not had: a new player's name, or a pick-up code. */
export interface NameOrPickUp {
  name?: string | undefined;
  pickUp?: string | undefined;
}

interface Props {
  code: string;
  cover: ChallengeCover;
  /** What the last try gave, and why it failed. */
  typed: NameOrPickUp | undefined;
  refusal: Refusal["error"] | undefined;
  wasDeleted: boolean;
  /** If nothing was typed, the tab's run is one that this device has. */
  onChoose(tab: Tab, typed?: NameOrPickUp): void;
}

/** The first screen behind the link. A class may share the device, so it shows nobody's words or marks. */
export function WhoIsPlaying({ code, cover, typed, refusal, wasDeleted, onChoose }: Props): VNode {
  const { answer: things, error } = useMe();
  const requester = useRequester();
  const { problem } = requester;
  const [name, pickUp] = [useSignal(typed?.name ?? ""), useSignal(typed?.pickUp ?? "")];
  const [isPickingUp, setPickingUp] = useState(typed?.pickUp !== undefined);
  const [takenName, setTakenName] = useState<string>();
  useEffect(() => {
    // The card says for itself that the challenge is closed.
    if (refusal && refusal.reason !== "challenge_closed") void requester.report(refusal);
  }, []);
  if (!things) return <NotOpen error={error} />;

  const join = async (given: NameOrPickUp): Promise<void> => {
    const free = await requester.attempt(freeIdentity(code, given.name));
    if (free) onChoose({ as: free.as }, given);
  };
  const start = async (): Promise<void> => {
    const given = name.value.trim();
    if (requester.isBusy) return;
    if (!isVisible(given)) {
      problem.value = t`Type your name first.`;
      return;
    }
    const check = await requester.attempt(challenges.checkName(code, given));
    if (check?.isNameTaken) setTakenName(given);
    else if (check) await join({ name: given });
  };
  const showPickUp = (isShown: boolean): void => {
    problem.value = null;
    setPickingUp(isShown);
  };
  // Anyone can tap a name, and a finished run holds every answer. So only its pick-up code opens it.
  const resume = ({ as, done, total }: MyRun): void => (done < total ? onChoose({ as }) : showPickUp(true));
  return (
    <PosterNotice title={cover.title} options={cover.options}>
      {wasDeleted && <p class="note">{t`Your earlier results were deleted, so you can start again.`}</p>}
      <p>{cover.isClosed ? closingText(cover) : describe(cover)}</p>
      <h2>{t`Who is playing?`}</h2>
      {isPickingUp ? (
        <Form class="stack" onSubmit={() => requester.isBusy || join({ pickUp: pickUp.value })}>
          <TextField exact label={t`Your pick-up code`} text={pickUp} maxLength={16} inputRef={focusIfIdle} />
          <Problem text={problem.value} />
          <button type="submit" class="button primary">{t`Carry on`}</button>
          <small>{t`It is in the menu while you play. Whoever set the challenge can look it up too.`}</small>
          <Button kind="quiet" onClick={() => showPickUp(false)}>{t`Back`}</Button>
        </Form>
      ) : (
        <>
          <KnownPlayers runs={things.runs.filter((run) => run.code === code)} onChoose={resume} />
          {!cover.isClosed && (
            <Form class="stack" onSubmit={start}>
              <TextField label={t`Your name`} text={name} maxLength={MAX_NAME_LENGTH} />
              {takenName === name.value.trim() && (
                <NameTaken name={takenName} onClaim={() => showPickUp(true)} />
              )}
              <Problem text={problem.value} />
              <button type="submit" class="button primary">{t`Start`}</button>
              <small>{t`Whoever sent this will see your name and how you did.`}</small>
            </Form>
          )}
          <Button kind="quiet" onClick={() => showPickUp(true)}>{t`I have a pick-up code`}</Button>
        </>
      )}
    </PosterNotice>
  );
}

function describe(cover: ChallengeCover): string {
  const [{ total }, seconds] = [cover, cover.options.turnSeconds];
  return [
    total === 1
      ? t`One word of Hangman, to play once.`
      : plural(total, {
          one: "# word of Hangman. You can stop, and carry on another day.",
          other: "# words of Hangman. You can stop, and carry on another day.",
        }),
    seconds &&
      plural(seconds, {
        one: "You have # second for each guess.",
        other: "You have # seconds for each guess.",
      }),
    closingText(cover),
  ]
    .filter(Boolean)
    .join(" ");
}

function KnownPlayers({ runs, onChoose }: { runs: MyRun[]; onChoose(run: MyRun): void }): VNode | null {
  // A run that was picked up where it began is here twice.
  const distinct = new Map(runs.map((run) => [`${run.startedAt} ${run.name}`, run]));
  if (runs.length === 0) return null;
  return (
    <div class="row">
      {[...distinct.values()].map((run) => {
        const name = playerCalled(run);
        return <Button key={run.as} onClick={() => onChoose(run)}>{t`I'm ${name}`}</Button>;
      })}
    </div>
  );
}

function NameTaken({ name, onClaim }: { name: string; onClaim(): void }): VNode {
  return (
    <div class="note" role="alert">
      <p>{t`Someone called ${name} has started already. If you are another ${name}, add the first letter of your surname.`}</p>
      <Button kind="quiet" onClick={onClaim}>{t`That was me: carry on`}</Button>
    </div>
  );
}

/** The guest made last, who is used again if their try came to nothing. */
let lastGuest: string | undefined;

/** An identity with no run in this challenge: the browser's own, the guest who has had this name before, or a new one. */
async function freeIdentity(code: string, name: string | undefined): Promise<Reply<Pick<Tab, "as">>> {
  // Another tab may have begun a run since this one loaded.
  const things = await loadMe();
  if (!things.ok) return things;
  const taken = things.runs.filter((run) => run.code === code).map(({ as }) => as);
  const namesakes = things.runs.flatMap((run) => (run.name === name && run.as) || []);
  const unused = lastGuest && !things.runs.some(({ as }) => as === lastGuest) ? [lastGuest] : [];
  const free = [...namesakes, undefined, ...unused].filter((as) => !taken.includes(as));
  if (free.length > 0) return { ok: true, as: free[0] };
  const guest = await player.addGuest();
  if (guest.ok) lastGuest = guest.as;
  return guest;
}
