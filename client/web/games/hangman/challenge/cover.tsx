import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MyRun } from "../../../../../shared/games/hangman/things.ts";
import type { ChallengeCover, Run } from "../../../../../shared/protocol/challenges.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { isVisible } from "../../../../../shared/text.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { me, player } from "../../../session/me.ts";
import { NameField, playerName } from "../../../session/player.tsx";
import { refusalText, useRequester } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Form, Problem } from "../../../ui/fields.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Link, navigate, type Tab } from "../../../ui/router.tsx";
import { myChallenge } from "./my-challenges.ts";
import { playerCalled } from "./wording.ts";
import "./challenge.css";

interface CoverProps {
  code: string;
  tab: Tab;
  cover: ChallengeCover;
  /** Why the last try at starting failed. */
  refusal: Refusal["error"] | undefined;
  wasDeleted: boolean;
  start(): void;
}

/** The runs that the player and their guests have begun, the latest first. */
export function runsOf(code: string): MyRun[] {
  return me.value?.runs.filter((run) => run.code === code) ?? [];
}

/** What a player finds behind the link: a start, a way to carry on, or how they did. */
export function Cover(props: CoverProps): VNode {
  const { cover, refusal } = props;
  const { run, total, options } = cover;
  const { Poster } = gameUi("hangman");
  const isFinished = run?.words.length === total;
  return (
    <Notice title={cover.title} art={<Poster options={options} />}>
      {!isFinished && <Problem text={refusal && refusalText(refusal)} />}
      {!run ? <StartForm {...props} /> : isFinished ? <Score run={run} /> : <Resume {...props} run={run} />}
      <Others {...props} />
    </Notice>
  );
}

function StartForm({ cover: { total, options }, wasDeleted, start }: CoverProps): VNode {
  const [isNameMissed, setNameMissed] = useState(false);
  const hasName = isVisible(playerName.value);
  const seconds = options.turnSeconds;
  return (
    <>
      {wasDeleted && <p class="note">{t`Your earlier results were deleted, so you can start again.`}</p>}
      <p>
        {total === 1
          ? t`One word of Hangman, and one try. Play it whenever you like.`
          : plural(total, {
              one: "# word of Hangman. You can stop, and carry on another day.",
              other: "# words of Hangman. You can stop, and carry on another day.",
            })}{" "}
        {seconds &&
          plural(seconds, {
            one: "You have # second for each guess.",
            other: "You have # seconds for each guess.",
          })}
      </p>
      <Form class="stack" onSubmit={() => (hasName ? start() : setNameMissed(true))}>
        <NameField label={t`Your name`} />
        {isNameMissed && !hasName && <Problem text={t`Type your name first.`} />}
        <button type="submit" class="button primary">{t`Start`}</button>
      </Form>
      <small>{t`Whoever sent this will see your name and how you did.`}</small>
    </>
  );
}

function Resume({ cover: { total }, run, start }: CoverProps & { run: Run }): VNode {
  const [name, done] = [playerCalled(run), run.words.length];
  return (
    <>
      <p>
        {t`Welcome back, ${name}.`} {total > 1 && t`Words played: ${done} of ${total}.`}
      </p>
      <Button kind="button primary" onClick={start}>{t`Carry on`}</Button>
    </>
  );
}

/** Switches to another pupil, since a class may share one computer. */
function Others({ code, tab, cover }: CoverProps): VNode {
  const requester = useRequester();
  const become = (as: string | undefined): void =>
    navigate(`/c/${code}`, { as, isInside: false }, { replace: true });
  const beSomeoneNew = async (): Promise<void> => {
    const guest = await requester.attempt(player.addGuest());
    if (guest) become(guest.as);
  };
  const others = runsOf(code).filter((run) => run.as !== tab.as || tab.token);
  return (
    <div class="row others">
      {others.map((run) => {
        const name = playerCalled(run);
        return <Button key={run.as} kind="quiet" onClick={() => become(run.as)}>{t`I'm ${name}`}</Button>;
      })}
      {cover.run && (
        <Button kind="quiet" resting={requester.isBusy} onClick={beSomeoneNew}>{t`I'm someone else`}</Button>
      )}
      {myChallenge(code) && <Link class="quiet" to={`/c/${code}/results`}>{t`See the results`}</Link>}
      <Problem text={requester.problem.value} />
    </div>
  );
}

/** How a finished run went. */
function Score({ run }: { run: Run }): VNode {
  const missed = run.words.filter(({ solved }) => !solved);
  const [name, total] = [playerCalled(run), run.words.length];
  const solved = total - missed.length;
  const word = total === 1 ? run.words[0]?.word : undefined;
  if (word) {
    return (
      <>
        <p>{solved ? t`You solved it, ${name}. The word was “${word}”.` : t`The word was “${word}”.`}</p>
        <Link class="button primary" to="/send">{t`Send a word`}</Link>
      </>
    );
  }
  return (
    <>
      <p class="final-score">{t`${solved} out of ${total}`}</p>
      <p>{missed.length === 0 ? t`Every word solved. Well done, ${name}!` : t`All finished, ${name}!`}</p>
      {missed.length > 0 && (
        <section class="stack">
          <h2>{t`Words to practise`}</h2>
          <ul class="to-practise">
            {missed.map((each) => (
              <li key={each.word}>{each.word}</li>
            ))}
          </ul>
        </section>
      )}
      <Link class="button primary" to="/">{t`Start a game of your own`}</Link>
    </>
  );
}
