import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SavedList } from "../../../../../shared/games/hangman/player-data.ts";
import type { Challenge } from "../../../../../shared/games/hangman/series/challenges.ts";
import { setupOf } from "../../../room/start/setups.ts";
import { me } from "../../../session/me.ts";
import { useRequester } from "../../../session/requests.tsx";
import { Link } from "../../../ui/router.tsx";
import { needsFixing, playableEntries, verdictsOn } from "../lists/checks.ts";
import { titleOf } from "../lists/list-option.ts";
import { ChallengeForm, problemWith } from "./challenge-form.tsx";
import { makeChallenge } from "./my-challenges.ts";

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
