import { plural, t } from "@lingui/core/macro";
import { nanoid } from "nanoid";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeCover, Run } from "../../../../../shared/protocol/challenges.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { isVisible } from "../../../../../shared/text.ts";
import { refusalText } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { NameField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { Link } from "../../../ui/link.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { playerName } from "../../../ui/storage.ts";
import { faceOf } from "../../registry.ts";
import { myChallenge } from "./my-challenges.ts";
import { runsOf } from "./my-runs.ts";
import { Score } from "./score.tsx";
import { playerCalled } from "./wording.ts";
import "./challenge.css";

interface Props {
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
export function Cover(props: Props): VNode {
  const { cover, refusal } = props;
  const { run, total, options } = cover;
  const { Poster } = faceOf("hangman");
  const isFinished = run?.words.length === total;
  return (
    <Notice title={cover.title} art={<Poster options={options} />}>
      {!isFinished && <Problem text={refusal && refusalText(refusal)} />}
      {!run ? <Beginning {...props} /> : isFinished ? <Score run={run} /> : <Halfway {...props} run={run} />}
      <Others {...props} />
    </Notice>
  );
}

function Beginning({ cover: { total, options }, wasDeleted, start }: Props): VNode {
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

function Halfway({ cover: { total }, run, start }: Props & { run: Run }): VNode {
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

/** A class may share one computer. */
function Others({ code, token, cover, become }: Props): VNode {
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
