import { plural, t } from "@lingui/core/macro";
import { stringify } from "csv-stringify/browser/esm/sync";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { SavedList } from "../../../../shared/games/hangman/player-data.ts";
import { Share } from "../../room/invite.tsx";
import { PlayCpu } from "../../room/start/play-cpu.tsx";
import { setupOf } from "../../room/start/setups.ts";
import { inviteFriend, isPreparing, playCpu } from "../../room/start/start.ts";
import { StartGroup } from "../../room/start/start-group.tsx";
import { Banners } from "../../session/banners.tsx";
import { refusalText } from "../../session/refusals.ts";
import { ConfirmRequest, Unanswered, useFetched } from "../../session/requests.tsx";
import { linkOrigin } from "../../session/server.ts";
import { type Session, useSession } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Problem } from "../../ui/fields.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { Loading } from "../../ui/lazy.tsx";
import { Masthead } from "../../ui/masthead.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Link, navigate, pin } from "../../ui/router.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { ChallengesOf, NewChallenge } from "./challenge-owner/challenge-form.tsx";
import { countPlayable, needsFixing, verdictsOn } from "./lists/checks.ts";
import { LanguageQuestion, ListSettings, ListWords } from "./lists/list-editor.tsx";
import { optionsOf, titleOf } from "./lists/list-option.ts";
import { deleteList, playList, useList, useMyLists } from "./lists/my-lists.ts";
import { wordCount } from "./lists/wording.ts";
import "./lists-page.css";

export function ListPage({ id }: { id: string }): VNode {
  // A list that a browser kept itself has its old id at the end of its new one, so that a bookmark still opens it.
  const renamed = useMyLists().answer?.lists.find((list) => list.id.endsWith(`-${id}`));
  const { list, error } = useList(renamed?.id ?? id);
  useEffect(() => list && pin({}, `/lists/${list.id}`), [list?.id]);
  if (list) return <OpenList list={list} />;
  if (error?.code !== "not_found") {
    return (
      <>
        <Masthead />
        <main class="stack">
          <Loading />
          <Problem text={error && refusalText(error)} />
        </main>
      </>
    );
  }
  return (
    <Notice title={t`No such list`}>
      <p>{t`It has been deleted, or it is not on this device. If you made it on another, join the two under “Your devices”.`}</p>
      <Link class="button primary" to="/lists">{t`My lists`}</Link>
    </Notice>
  );
}

function OpenList({ list }: { list: SavedList }): VNode {
  const session = useSession();
  const toFix = verdictsOn(list.entries).filter(needsFixing).length;
  useTitle(titleOf(list));
  return (
    <>
      <Masthead />
      <main
        class="lists-page one-list"
        aria-busy={isPreparing.value || session.state.value.pending.length > 0}
      >
        <Banners session={session} />
        <header>
          <Link class="quiet" to="/lists">{t`All my lists`}</Link>
          <h1>{titleOf(list)}</h1>
          <p>
            {toFix > 0
              ? plural(toFix, { one: "# row below can't be played.", other: "# rows below can't be played." })
              : wordCount(countPlayable(list.entries))}
          </p>
        </header>
        <section class="card stack" aria-label={t`About this list`}>
          <LanguageQuestion list={list} />
          <PlayActions list={list} session={session} />
          <ChallengesOf list={list} />
          <ListSettings list={list} />
          <DownloadOrDelete list={list} />
        </section>
        <section class="card stack" aria-label={t`Words`}>
          <ListWords list={list} />
        </section>
      </main>
    </>
  );
}

/** The ways to play a list, with the options last chosen on the home page. */
function PlayActions({ list, session }: { list: SavedList; session: Session }): VNode {
  const options = { ...setupOf("hangman").options, ...optionsOf(list) };
  // A class decides each guess together, so no timer runs.
  const playHere = (): Promise<void> =>
    playCpu(session, "hangman", "normal", { ...options, practice: true, turnSeconds: undefined });
  return (
    <>
      <div class="row">
        <Button kind="button primary" onClick={playHere}>{t`Play on this screen`}</Button>
        <Dialog title={t`Set a challenge`}>
          <NewChallenge list={list} />
        </Dialog>
      </div>
      <div class="row">
        <Button onClick={() => inviteFriend(session, "hangman", options)}>{t`Invite a friend`}</Button>
        <PlayCpu game="hangman" session={session} options={options} />
        <Dialog title={t`Play with a group`}>
          {(close) => <StartGroup game="hangman" {...{ session, options, close }} />}
        </Dialog>
        <Dialog
          title={t`Practice link`}
          kind="quiet"
          detail={t`Whoever opens this plays the words as they are now, as often as they like. You see no results.`}
        >
          <PracticeLink list={list} />
        </Dialog>
      </div>
    </>
  );
}

/** A link that gives each pupil a practice, for the list as it now is. */
function PracticeLink({ list: { id, language, exact } }: { list: SavedList }): VNode {
  const { answer, error } = useFetched(() => playList(id));
  if (!answer) return <Unanswered error={error} />;
  const url = `${linkOrigin().origin}/practice/${answer.practice}?language=${language}${exact ? "&exact" : ""}`;
  return <Share label={t`Practice link`} url={url} />;
}

function DownloadOrDelete({ list }: { list: SavedList }): VNode {
  const title = titleOf(list);
  return (
    <div class="row keeping">
      <Button kind="quiet" onClick={() => download(list)}>{t`Download`}</Button>
      <ConfirmRequest
        title={t`Delete this list?`}
        label={t`Delete`}
        kind="quiet"
        detail={t`“${title}” will be gone from all your devices. Games and challenges that already use it will carry on.`}
        no={t`Keep it`}
        yes={t`Delete it`}
        request={() => deleteList(list.id)}
        onDone={() => navigate("/lists")}
      />
    </div>
  );
}

/** As CSV, which a spreadsheet opens and Parlour reads back. */
function download(list: SavedList): void {
  const rows = list.entries.map(({ word, hint = "" }) => [word, hint]);
  const csv = stringify([[t`Word`, t`Hint`], ...rows], { bom: true, quoted: true, escape_formulas: true });
  saveFile(new Blob([csv], { type: "text/csv" }), `${titleOf(list)}.csv`);
}
