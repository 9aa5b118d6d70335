import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { SavedList } from "../../../../../shared/games/hangman/player-data.ts";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type ChallengeOptions,
} from "../../../../../shared/games/hangman/series/challenges.ts";
import { isVisible } from "../../../../../shared/text.ts";
import { TimerChoice } from "../../../room/start/options-panel.tsx";
import { setupOf } from "../../../room/start/setups.ts";
import { me } from "../../../session/me.ts";
import type { Requester } from "../../../session/requests.tsx";
import { useRequester } from "../../../session/requests.tsx";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { Link } from "../../../ui/router.tsx";
import { makeChallenge } from "../challenge/my-challenges.ts";
import { needsFixing, playableEntries, verdictsOn } from "../lists/checks.ts";
import { AttemptsChoice, PictureChoice } from "../lists/choices.tsx";
import { titleOf } from "../lists/list-option.ts";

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

/** Makes a challenge of a list, starting from the options last chosen on the home page. */
export function NewChallenge({ list }: { list: SavedList }): VNode {
  const requester = useRequester();
  const [draft, setDraft] = useState((): Challenge => {
    const { attempts, picture, turnSeconds } = setupOf("hangman").options;
    const options = { attempts, picture, turnSeconds, language: list.language, exact: list.exact };
    return { title: titleOf(list), words: playableEntries(list.entries), options };
  });
  const problem = problemWith(draft.words);
  const leftOut = verdictsOn(list.entries).filter(needsFixing).length;
  if (problem) return <p>{problem}</p>;
  return (
    <>
      <p>{t`Everyone plays each word once, in their own time, and you see how they did.`}</p>
      {leftOut > 0 && (
        <p class="note">
          {plural(leftOut, {
            one: "# row can't be played, and will be left out.",
            other: "# rows can't be played, and will be left out.",
          })}
        </p>
      )}
      <ChallengeForm
        draft={draft}
        onChange={setDraft}
        action={t`Get the code`}
        requester={requester}
        onSubmit={() => requester.attempt(makeChallenge(draft, { source: { list: list.id } }))}
      />
    </>
  );
}

/** The challenges that were made of this list. Each has its own copy of the words. */
export function ChallengesOf({ list }: { list: SavedList }): VNode | null {
  const made = (me.value?.challenges ?? []).filter(({ source }) => source?.list === list.id);
  if (made.length === 0) return null;
  return (
    <div class="note">
      {made.map(({ code, title }) => (
        <Link key={code} class="quiet" to={`/c/${code}/results`}>{t`Results of “${title}” (${code})`}</Link>
      ))}
      <p>{t`Changing this list changes no challenge. To mend one, open its results and choose “Correct it”.`}</p>
    </div>
  );
}
