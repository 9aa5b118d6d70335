import { plural, t } from "@lingui/core/macro";
import { nanoid } from "nanoid";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeCover, Run } from "../../../../../shared/protocol/challenges.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { isVisible } from "../../../../../shared/text.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { refusalText } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Form, NameField, Problem } from "../../../ui/fields.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Link } from "../../../ui/router.tsx";
import { playerName } from "../../../ui/storage.ts";
import { myChallenge } from "./my-challenges.ts";
import { runsOf } from "./my-runs.ts";
import { playerCalled } from "./wording.ts";
import "./challenge.css";

interface CoverProps {
  code: string;
  token: string;
  cover: ChallengeCover;
  /** Why the last try at starting failed. */
  refusal: Refusal["error"] | undefined;
  wasDeleted: boolean;
  start(): void;
  become(token: string): void;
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
function Others({ code, token, cover, become }: CoverProps): VNode {
  const beSomeoneNew = (): void => {
    playerName.value = "";
    become(nanoid());
  };
  const others = runsOf(code).filter((run) => run.token !== token);
  return (
    <div class="row others">
      {others.map((run) => {
        const name = playerCalled(run);
        return (
          <Button key={run.token} kind="quiet" onClick={() => become(run.token)}>{t`I'm ${name}`}</Button>
        );
      })}
      {cover.run && <Button kind="quiet" onClick={beSomeoneNew}>{t`I'm someone else`}</Button>}
      {myChallenge(code) && <Link class="quiet" to={`/c/${code}/results`}>{t`See the results`}</Link>}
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
        <Link class="button primary" to="/send">{t`Send one back`}</Link>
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
