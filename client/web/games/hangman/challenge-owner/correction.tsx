import { plural, t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type ChallengeResults,
  type Run,
} from "../../../../../shared/games/hangman/series/challenges.ts";
import { spellingOf, wordsLeft, wordsThatCount } from "../../../../../shared/games/hangman/series/series.ts";
import { useRequester } from "../../../session/requests.tsx";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { challenges, makeChallenge } from "../challenge/my-challenges.ts";
import { playerCalled } from "../challenge/wording.ts";
import { needsFixing, playableEntries, verdictsOn } from "../lists/checks.ts";
import { LetteringFields } from "../lists/choices.tsx";
import { WordTable } from "../lists/word-table.tsx";
import { someOf } from "../lists/wording.ts";
import { ChallengeForm, problemWith } from "./challenge-form.tsx";
import type { OwnerFormProps } from "./owner-actions.tsx";

const WORDS_NAMED = 12;

/** It outlives the form, so that closing the dialog by accident loses no typing. */
const unsaved = signal<{ code: string; draft: Challenge } | undefined>(undefined);

/** The one way to correct a challenge: edit it, see what that would do, and then save. */
export function Correction(props: OwnerFormProps): VNode {
  const { code } = props.owned;
  const { title, words, options } = props.results;
  const [isPreviewing, setPreviewing] = useState(false);
  const edit = (edited: Challenge): void => {
    unsaved.value = { code, draft: edited };
  };
  // The results are fetched again and again, and the rows must not be drawn anew each time.
  const [opened] = useState<Challenge>({ title, words, options });
  const draft = unsaved.value?.code === code ? unsaved.value.draft : opened;
  const playable = playableEntries(draft.words);
  if (isPreviewing)
    return <Preview {...props} draft={{ ...draft, words: playable }} onBack={() => setPreviewing(false)} />;
  return (
    <ChallengeForm
      draft={draft}
      onChange={edit}
      action={t`See what will change`}
      wordsProblem={
        verdictsOn(draft.words).some(needsFixing)
          ? t`Mend or remove the rows that can't be played.`
          : problemWith(playable)
      }
      onSubmit={() => setPreviewing(true)}
    >
      <WordTable
        entries={draft.words}
        maxRows={CHALLENGE_LIMITS.words}
        onChange={(entries) => edit({ ...draft, words: entries })}
      />
      <LetteringFields
        options={draft.options ?? {}}
        change={(some) => edit({ ...draft, options: { ...draft.options, ...some } })}
      />
    </ChallengeForm>
  );
}

/** What saving the draft would do. */
function Preview(props: OwnerFormProps & { draft: Challenge; onBack(): void }): VNode {
  const { owned, results, draft, onDone, onBack } = props;
  const requester = useRequester();
  const save = async (): Promise<void> => {
    if (!(await requester.attempt(challenges.correct(owned, draft)))) return;
    unsaved.value = undefined;
    onDone();
  };
  const setNew = async (): Promise<void> => {
    if (await requester.attempt(makeChallenge(draft))) unsaved.value = undefined;
  };
  const kept = results.words.length - wordsLeft(results.words, draft.words).length;
  const isMostlyNew = 2 * kept < Math.max(results.words.length, draft.words.length);
  const changes = changesBetween(results, draft);
  return (
    <>
      <ul class="stack">
        {(changes.length > 0 ? changes : [t`Nothing has changed.`]).map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <MarksTouched results={results} draft={draft} />
      {isMostlyNew && (
        <>
          <p>{t`Most of the words are different. A new challenge would leave this one and its marks as they are.`}</p>
          <Button
            kind="button primary"
            resting={requester.isBusy}
            onClick={setNew}
          >{t`Set a new challenge instead`}</Button>
        </>
      )}
      <Problem text={requester.problem.value} />
      <div class="row">
        <Button onClick={onBack}>{t`Back`}</Button>
        <Button kind={isMostlyNew ? "button" : "button primary"} resting={requester.isBusy} onClick={save}>
          {t`Save the correction`}
        </Button>
      </div>
    </>
  );
}

function changesBetween(before: Challenge, after: Challenge): string[] {
  const named = (entries: Challenge["words"]): string =>
    someOf(
      entries.slice(0, WORDS_NAMED).map(({ word }) => `“${word}”`),
      Math.max(0, entries.length - WORDS_NAMED),
    );
  const earlier = new Map(before.words.map((entry) => [spellingOf(entry), entry]));
  const edited = after.words.filter((entry) => {
    const { word, hint } = earlier.get(spellingOf(entry)) ?? entry;
    return word !== entry.word || hint !== entry.hint;
  });
  const [added, removed] = [wordsLeft(after.words, before.words), wordsLeft(before.words, after.words)];
  const [{ title }, newWords, oldWords, editedWords] = [after, named(added), named(removed), named(edited)];
  return [
    title !== before.title && t`The title becomes “${title}”.`,
    removed.length > 0 && t`No longer counted: ${oldWords}.`,
    added.length > 0 && t`New for everyone to play: ${newWords}.`,
    edited.length > 0 && t`Only the hint or the capitals change: ${editedWords}.`,
    JSON.stringify(before.options ?? {}) !== JSON.stringify(after.options ?? {}) &&
      t`New options hold from each player's next word, and a new timer from their next guess.`,
  ].filter((change) => change !== false);
}

/** The players who would lose a word that they played, or who would no longer have finished. */
function MarksTouched({ results, draft }: { results: ChallengeResults; draft: Challenge }): VNode {
  const markOf = (run: Run, { words }: Challenge): string => {
    const solved = wordsThatCount(words, run.words).filter((each) => each.solved).length;
    const total = words.length;
    return t`${solved} of ${total}`;
  };
  const changed = [...wordsLeft(results.words, draft.words), ...wordsLeft(draft.words, results.words)];
  const touched = results.players.filter(
    (run) => changed.length > 0 && (run.finishedAt || wordsThatCount(changed, run.words).length > 0),
  );
  if (touched.length === 0) return <p class="note">{t`No word that anyone has played is affected.`}</p>;
  return (
    <div class="note">
      <b>
        {plural(
          { count: touched.length },
          { one: "This touches the marks of # player:", other: "This touches the marks of # players:" },
        )}
      </b>
      <ul class="touched">
        {touched.map((run) => (
          <li key={run.id}>
            {`${playerCalled(run)}: ${markOf(run, results)} → ${markOf(run, draft)}`}
            {run.finishedAt && wordsLeft(draft.words, run.words).length > 0 && `, ${t`with more to play`}`}
          </li>
        ))}
      </ul>
    </div>
  );
}
