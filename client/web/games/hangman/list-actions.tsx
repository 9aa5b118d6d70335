import { t } from "@lingui/core/macro";
import { stringify } from "csv-stringify/browser/esm/sync";
import type { VNode } from "preact";
import { PlayCpu } from "../../room/start/play-cpu.tsx";
import { setupOf } from "../../room/start/setups.ts";
import { inviteFriend } from "../../room/start/start.ts";
import { StartGroup } from "../../room/start/start-group.tsx";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { navigate } from "../../ui/router.ts";
import { saveFile } from "../../ui/save-file.ts";
import { NewChallenge } from "./challenge/from-list.tsx";
import { optionsOf } from "./lists/lists.ts";
import { deleteList, type MyList, titleOf } from "./lists/my-lists.ts";

/** The ways to play a list, with the options last chosen on the home page. */
export function PlayActions({ list, session }: { list: MyList; session: Session }): VNode {
  const options = { ...setupOf("hangman").options, ...optionsOf(list) };
  return (
    <div class="row">
      <Button
        kind="button primary"
        onClick={() => inviteFriend(session, "hangman", options)}
      >{t`Invite a friend`}</Button>
      <PlayCpu game="hangman" session={session} options={options} />
      <Dialog
        title={t`Play with a group`}
        opener={(open) => <Button onClick={open}>{t`Play with a group`}</Button>}
      >
        {(close) => <StartGroup game="hangman" {...{ session, options, close }} />}
      </Dialog>
      <Dialog
        title={t`Set a challenge`}
        opener={(open) => <Button onClick={open}>{t`Set a challenge`}</Button>}
      >
        {() => <NewChallenge list={list} />}
      </Dialog>
    </div>
  );
}

export function KeepingActions({ list }: { list: MyList }): VNode {
  const title = titleOf(list);
  const remove = (): void => {
    deleteList(list.id);
    navigate("/lists");
  };
  return (
    <div class="row keeping">
      <Button kind="quiet" onClick={() => download(list)}>{t`Download`}</Button>
      <Dialog
        title={t`Delete this list?`}
        opener={(open) => <Button kind="quiet" onClick={open}>{t`Delete`}</Button>}
      >
        {(close) => (
          <>
            <p>{t`“${title}” will be gone from this browser. Games and challenges that already use it will carry on.`}</p>
            <div class="row">
              <Button kind="button primary" onClick={close}>{t`Keep it`}</Button>
              <Button onClick={remove}>{t`Delete it`}</Button>
            </div>
          </>
        )}
      </Dialog>
    </div>
  );
}

/** As CSV, which a spreadsheet opens and Parlour reads back. */
function download(list: MyList): void {
  const rows = list.entries.map(({ word, hint = "" }) => [word, hint]);
  const csv = stringify([[t`Word`, t`Hint`], ...rows], { bom: true, quoted: true, escape_formulas: true });
  saveFile(new Blob([csv], { type: "text/csv" }), `${titleOf(list)}.csv`);
}
