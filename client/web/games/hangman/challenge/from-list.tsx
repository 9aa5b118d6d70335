import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MyChallenge, SavedList } from "../../../../../shared/games/hangman/things.ts";
import { sealOf } from "../../../../../shared/games/seal.ts";
import type { Challenge } from "../../../../../shared/protocol/challenges.ts";
import { setupOf } from "../../../room/start/setups.ts";
import { loadMe, me, player } from "../../../session/me.ts";
import { useRequester } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { Link, navigate } from "../../../ui/router.tsx";
import { needsFixing, playableEntries, verdictsOn } from "../lists/checks.ts";
import { titleOf } from "../lists/list-option.ts";
import { ChallengeForm, problemWith } from "./challenge-form.tsx";
import { challenges, makeChallenge } from "./my-challenges.ts";

function sourceOf({ id, entries, language, exact }: SavedList): { list: string; digest: string } {
  return { list: id, digest: sealOf("", JSON.stringify([playableEntries(entries), language, exact])) };
}

/** Makes a challenge of a list, starting from the options last chosen on the home page. */
export function NewChallenge({ list }: { list: SavedList }): VNode {
  const requester = useRequester();
  const [draft, setDraft] = useState((): Challenge => {
    const { attempts, picture, turnSeconds } = setupOf("hangman").options;
    const options = { attempts, picture, turnSeconds, language: list.language, exact: list.exact };
    return { title: titleOf(list), words: playableEntries(list.entries), options };
  });
  const make = async (): Promise<void> => {
    const owned = await requester.attempt(makeChallenge(draft, { source: sourceOf(list) }));
    if (!owned) return;
    navigate(`/c/${owned.code}/share`);
  };
  const objection = problemWith(draft.words);
  const leftOut = verdictsOn(list.entries).filter(needsFixing).length;
  if (objection) return <p>{objection}</p>;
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
        onSubmit={make}
      />
    </>
  );
}

/** The challenges that were made of this list. Each has its own copy of the words. */
export function ChallengesOf({ list }: { list: SavedList }): VNode {
  const made = (me.value?.challenges ?? []).filter(({ source }) => source?.list === list.id);
  return (
    <>
      {made.map((challenge) => (
        <Made key={challenge.code} list={list} challenge={challenge} />
      ))}
    </>
  );
}

function Made({ list, challenge }: { list: SavedList; challenge: MyChallenge }): VNode {
  const requester = useRequester();
  const { code, title } = challenge;
  const [source, words] = [sourceOf(list), playableEntries(list.entries)];
  const objection = problemWith(words);
  const correct = async (): Promise<void> => {
    const cover = await requester.attempt(challenges.get(code));
    if (!cover) return;
    const options = { ...cover.options, language: list.language, exact: list.exact };
    if (!(await requester.attempt(challenges.correct(challenge, { title: cover.title, words, options }))))
      return;
    if (await requester.attempt(player.noteChallenge(code, { source }))) await loadMe();
  };
  return (
    <div class="note">
      <Link class="quiet" to={`/c/${code}/results`}>{t`Results of “${title}” (${code})`}</Link>
      {challenge.source?.digest !== source.digest && (
        <>
          <p>
            {t`This list has changed, and the challenge has not.`} {objection}
          </p>
          {!objection && (
            <Button kind="quiet" resting={requester.isBusy} onClick={correct}>
              {t`Correct the challenge to match`}
            </Button>
          )}
        </>
      )}
      <Problem text={requester.problem.value} />
    </div>
  );
}
