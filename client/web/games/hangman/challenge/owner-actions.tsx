import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type ChallengeResults,
} from "../../../../../shared/protocol/challenges.ts";
import type { ChallengeAccess } from "../../../../challenges.ts";
import { isTunnel, lastingOrigin } from "../../../../links.ts";
import { refusalText, useRequester } from "../../../session/refusals.ts";
import { serverInfo } from "../../../session/server.ts";
import { useFetched } from "../../../session/use-fetched.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { Link, navigate } from "../../../ui/router.tsx";
import { saveFile } from "../../../ui/save-file.ts";
import { needsFixing, playableEntries, verdictsOn } from "../lists/checks.ts";
import { LetteringFields } from "../lists/choices.tsx";
import { WordTable } from "../lists/word-table.tsx";
import { ChallengeForm, problemWith } from "./challenge-form.tsx";
import { Deletion } from "./deletion.tsx";
import { challenges, deleteChallenge } from "./my-challenges.ts";

interface OwnerActionsProps {
  owned: ChallengeAccess;
  results: ChallengeResults;
  refresh(): void;
}

export function OwnerActions({ owned, results, refresh }: OwnerActionsProps): VNode {
  const requester = useRequester();
  const { code } = owned;
  const download = async (): Promise<void> => {
    const answer = await requester.attempt(challenges.resultsCsv(owned));
    if (answer) saveFile(answer.csv, `${results.title}.csv`);
  };
  return (
    <>
      <div class="row">
        <Link
          class="button primary"
          to={`/c/${code}/share`}
          tab={{ key: owned.key }}
        >{t`Show the code`}</Link>
        <Button resting={requester.isBusy} onClick={download}>{t`Download CSV`}</Button>
        <Dialog title={t`Correct it`}>
          {(close) => (
            <Correction
              owned={owned}
              challenge={results}
              onDone={() => {
                close();
                refresh();
              }}
            />
          )}
        </Dialog>
        <Dialog
          title={t`Private link`}
          detail={t`This link opens the results on any device. Keep it somewhere safe, and away from your players: whoever has it can see the words and delete the challenge.`}
        >
          <PrivateLink owned={owned} />
        </Dialog>
        <Deletion
          label={t`Delete the challenge`}
          detail={t`Its link will stop working, and everyone's results will be gone for good.`}
          remove={() => deleteChallenge(owned)}
          onDone={() => navigate("/lists", undefined, { replace: true })}
        />
      </div>
      <Problem text={requester.problem.value} />
    </>
  );
}

function PrivateLink({ owned }: { owned: ChallengeAccess }): VNode {
  const { answer, error } = useFetched(() => challenges.key(owned));
  if (!answer) return error ? <Problem text={refusalText(error)} /> : <p class="loading">{t`One moment…`}</p>;
  const origin = serverInfo.value ? lastingOrigin(location.origin, serverInfo.value) : location.origin;
  return (
    <>
      {isTunnel(origin) && (
        <p class="note">{t`This address changes when Parlour restarts. After that, paste the link under “I have a code”.`}</p>
      )}
      <CopyButton
        kind="button primary"
        label={t`Copy link`}
        text={`${origin}/c/${owned.code}/results#${answer.key}`}
      />
    </>
  );
}

/** It outlives the form, so that closing the dialog by accident loses no typing. */
const unsaved = signal<{ code: string; draft: Challenge } | undefined>(undefined);

interface CorrectionProps {
  owned: ChallengeAccess;
  challenge: Challenge;
  onDone(): void;
}

function Correction({ owned, challenge: { title, words, options }, onDone }: CorrectionProps): VNode {
  const requester = useRequester();
  const { code } = owned;
  const edit = (edited: Challenge): void => {
    unsaved.value = { code, draft: edited };
  };
  // The results are fetched again and again, and the rows must not be drawn anew each time.
  const [opened] = useState<Challenge>({ title, words, options });
  const draft = unsaved.value?.code === code ? unsaved.value.draft : opened;
  const playable = playableEntries(draft.words);
  const hasFlaw = verdictsOn(draft.words).some(needsFixing);
  const save = async (): Promise<void> => {
    if (!(await requester.attempt(challenges.correct(owned, { ...draft, words: playable })))) return;
    unsaved.value = undefined;
    onDone();
  };
  return (
    <>
      <p>{t`The code and the results stay. A word that you add or respell is a new word for everyone to play. New options hold from each player's next word, and a new timer from their next guess.`}</p>
      <ChallengeForm
        draft={draft}
        onChange={edit}
        action={t`Save the correction`}
        objection={hasFlaw ? t`Mend or remove the rows that can't be played.` : problemWith(playable)}
        requester={requester}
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
