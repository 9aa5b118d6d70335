import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type ChallengeOptions,
} from "../../../../../shared/games/hangman/series/challenges.ts";
import { isVisible } from "../../../../../shared/text.ts";
import { TimerChoice } from "../../../room/start/options-panel.tsx";
import type { Requester } from "../../../session/requests.tsx";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { AttemptsChoice, PictureChoice } from "../lists/choices.tsx";

interface Props {
  draft: Challenge;
  onChange(draft: Challenge): void;
  /** What the button says. */
  action: string;
  /** What is wrong with the words, which is said once the button is pressed. */
  wordsProblem?: string | undefined;
  /** Given if the button sends a request. */
  requester?: Requester;
  onSubmit(): unknown;
  children?: ComponentChildren;
}

/** Why these words cannot be a challenge, if they cannot. */
export function problemWith({ length: count }: Challenge["words"]): string | undefined {
  const most = CHALLENGE_LIMITS.words;
  if (count === 0) return t`A challenge needs at least one word that can be played.`;
  return count > most
    ? t`A challenge can have ${most} words at most, and this list has ${count}.`
    : undefined;
}

/** A challenge's title and options, when it is made and when it is corrected. */
export function ChallengeForm(props: Props): VNode {
  const { draft, onChange, action, wordsProblem, requester, onSubmit, children } = props;
  const [hasTried, setTried] = useState(false);
  const { title, options = {} } = draft;
  const change = (some: ChallengeOptions): void => onChange({ ...draft, options: { ...options, ...some } });
  const problem = wordsProblem ?? (isVisible(title) ? undefined : t`Give the challenge a title.`);
  return (
    <>
      <label>
        <b>{t`Title that players see`}</b>
        <input
          value={title}
          maxLength={CHALLENGE_LIMITS.titleLength}
          onInput={({ currentTarget }) => onChange({ ...draft, title: currentTarget.value })}
        />
      </label>
      {children}
      <PictureChoice options={options} change={change} />
      <AttemptsChoice options={options} change={change} />
      <TimerChoice options={options} change={change} />
      <Problem text={(hasTried && problem) || requester?.problem.value} />
      <Button
        kind="button primary"
        resting={requester?.isBusy}
        onClick={() => (problem ? setTried(true) : onSubmit())}
      >
        {requester?.isBusy ? t`One moment…` : action}
      </Button>
    </>
  );
}
