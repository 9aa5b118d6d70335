import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type OwnedChallenge,
} from "../../../../../shared/protocol/challenges.ts";
import { needsFixing, playableEntries, verdictsOn } from "../lists/checks.ts";
import { LetteringFields } from "../lists/choices.tsx";
import { WordTable } from "../lists/word-table.tsx";
import { ChallengeForm, objectionTo } from "./challenge-form.tsx";
import { challenges, useErrand } from "./requests.ts";

/** It outlives the form, so that closing the dialog by accident loses no typing. */
const unsaved = signal<{ code: string; draft: Challenge } | undefined>(undefined);

interface Props {
  owned: OwnedChallenge;
  challenge: Challenge;
  onDone(): void;
}

export function Correction({ owned, challenge: { title, words, options }, onDone }: Props): VNode {
  const errand = useErrand();
  const { code } = owned;
  const edit = (edited: Challenge): void => {
    unsaved.value = { code, draft: edited };
  };
  // The results are fetched again and again, and the rows must not be drawn anew each time.
  const [opened] = useState<Challenge>({ title, words, options });
  const draft = unsaved.value?.code === code ? unsaved.value.draft : opened;
  const playable = playableEntries(draft.words);
  const hasFlaw = verdictsOn(draft.words).some(needsFixing);
  const save = (): Promise<void> =>
    errand.run(
      () => challenges.correct(owned, { ...draft, words: playable }),
      () => {
        unsaved.value = undefined;
        onDone();
      },
    );
  return (
    <>
      <p>{t`The code and the results stay. A word that you add or respell is a new word for everyone to play. New options hold from each player's next word, and a new timer from their next guess.`}</p>
      <ChallengeForm
        draft={draft}
        onChange={edit}
        action={t`Save the correction`}
        objection={hasFlaw ? t`Mend or remove the rows that can't be played.` : objectionTo(playable)}
        errand={errand}
        onSubmit={save}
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
    </>
  );
}
