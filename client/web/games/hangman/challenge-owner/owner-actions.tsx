import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeResults } from "../../../../../shared/games/hangman/series/challenges.ts";
import type { ChallengeAccess } from "../../../../challenges.ts";
import { isTunnel, lastingOrigin } from "../../../../links.ts";
import { ConfirmRequest, Unanswered, useFetched, useRequester } from "../../../session/requests.tsx";
import { serverInfo } from "../../../session/server.ts";
import type { ButtonKind } from "../../../ui/button.tsx";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Form, Problem } from "../../../ui/fields.tsx";
import { Link, navigate } from "../../../ui/router.tsx";
import { saveFile } from "../../../ui/save-file.ts";
import { challenges, deleteChallenge } from "../challenge/my-challenges.ts";
import { closingText } from "../challenge/wording.ts";
import { editList, newList } from "../lists/my-lists.ts";
import { wordCount } from "../lists/wording.ts";
import { Correction } from "./correction.tsx";
import { hardestFirst } from "./hardest-words.tsx";

/** "Now" by any clock, however wrong this device's is. */
const LONG_AGO = new Date(0).toISOString();

export interface OwnerProps {
  owned: ChallengeAccess;
  results: ChallengeResults;
  refresh(): void;
}

export type OwnerFormProps = OwnerProps & { onDone(): void };

export function OwnerActions(props: OwnerProps): VNode {
  const { owned, results } = props;
  const requester = useRequester();
  const download = async (): Promise<void> => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const answer = await requester.attempt(challenges.resultsXlsx(owned, timeZone));
    if (answer) saveFile(answer.xlsx, `${results.title}.xlsx`);
  };
  return (
    <>
      <div class="row actions">
        <Link
          class="button primary"
          to={`/c/${owned.code}/share`}
          tab={{ key: owned.key }}
        >{t`Show the code`}</Link>
        <Button resting={requester.isBusy} onClick={download}>{t`Download for Excel`}</Button>
        <OwnerDialog
          {...props}
          title={results.isClosed ? t`Open it again` : t`Close it`}
          Content={ClosingForm}
        />
        <OwnerDialog {...props} title={t`Correct it`} Content={Correction} />
        <Dialog title={t`More`}>
          <More {...props} />
        </Dialog>
      </div>
      <Problem text={requester.problem.value} />
    </>
  );
}

function ClosingForm({ owned, results, onDone }: OwnerFormProps): VNode {
  const requester = useRequester();
  const [time, setTime] = useState("");
  const [isTimeWrong, setTimeWrong] = useState(false);
  const closeAt = async (closesAt: string | null): Promise<void> => {
    if (!requester.isBusy && (await requester.attempt(challenges.close(owned, closesAt)))) onDone();
  };
  const closeLater = (): void => {
    const isAhead = Date.parse(time) > Date.now();
    setTimeWrong(!isAhead);
    if (isAhead) void closeAt(new Date(time).toISOString());
  };
  return (
    <>
      <p>
        {t`While it is closed, nobody can start or guess. The results stay, and so do half-played words.`}{" "}
        {!results.isClosed && closingText(results)}
      </p>
      <Button kind="button primary" onClick={() => closeAt(results.isClosed ? null : LONG_AGO)}>
        {results.isClosed ? t`Open it now` : t`Close it now`}
      </Button>
      <Form class="stack" onSubmit={closeLater}>
        <label>
          <b>{t`Or have it open until`}</b>
          <input
            type="datetime-local"
            max="9999-01-01T00:00"
            value={time}
            onInput={({ currentTarget }) => setTime(currentTarget.value)}
          />
        </label>
        <Problem
          text={isTimeWrong ? t`Choose a day and a time that are still to come.` : requester.problem.value}
        />
        <button type="submit" class="button">{t`Set the time`}</button>
      </Form>
      {results.closesAt && !results.isClosed && (
        <Button kind="quiet" onClick={() => closeAt(null)}>{t`Leave it open`}</Button>
      )}
    </>
  );
}

function More({ owned, results }: OwnerProps): VNode {
  const requester = useRequester();
  const download = async (): Promise<void> => {
    const answer = await requester.attempt(challenges.resultsCsv(owned));
    if (answer) saveFile(answer.csv, `${results.title}.csv`);
  };
  return (
    <>
      <Dialog title={t`New list from these`}>
        <NewList results={results} />
      </Dialog>
      <Dialog
        title={t`Private link`}
        detail={t`This link opens the results on any device. Keep it somewhere safe, and away from your players: whoever has it can see the words and delete the challenge.`}
      >
        <PrivateLink owned={owned} />
      </Dialog>
      <Button onClick={() => print()}>{t`Print`}</Button>
      <Button resting={requester.isBusy} onClick={download}>{t`Download CSV`}</Button>
      <Problem text={requester.problem.value} />
      <ConfirmRequest
        kind="quiet"
        title={t`Delete the challenge`}
        detail={t`Its link will stop working, and everyone's results will be gone for good.`}
        yes={t`Yes, delete`}
        no={t`No, go back`}
        request={() => deleteChallenge(owned)}
        onDone={() => navigate("/lists", undefined, { replace: true })}
      />
    </>
  );
}

/** The hardest words are those that someone missed, up to half of all. */
function NewList({ results }: Pick<OwnerProps, "results">): VNode {
  const { title, words, options } = results;
  const missed = hardestFirst(results).filter(({ played, solved }) => solved < played);
  const hardest = missed
    .slice(0, Math.ceil(words.length / 2))
    .flatMap((each) => words.find(({ word }) => word === each.word) ?? []);
  const make = (name: string, entries: typeof words): void => {
    const { id, language } = newList(name, entries);
    editList(id, { language: options?.language ?? language, exact: options?.exact ?? false });
    navigate(`/lists/${id}`);
  };
  return (
    <div class="stack">
      <Button onClick={() => make(title, words)}>{`${t`All of them`} (${wordCount(words.length)})`}</Button>
      {hardest.length > 0 && (
        <Button onClick={() => make(t`Hardest of ${title}`, hardest)}>
          {`${t`The hardest`} (${wordCount(hardest.length)})`}
        </Button>
      )}
    </div>
  );
}

function PrivateLink({ owned }: { owned: ChallengeAccess }): VNode {
  const { answer, error } = useFetched(() => challenges.key(owned));
  if (!answer) return <Unanswered error={error} />;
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

interface OwnerDialogProps extends OwnerProps {
  title: string;
  kind?: ButtonKind;
  Content(props: OwnerFormProps): VNode;
}

/** A form that changes the challenge. When it is done, the dialog closes and the results are fetched again. */
export function OwnerDialog({ title, kind, Content, ...props }: OwnerDialogProps): VNode {
  const content = (close: () => void): VNode => {
    const onDone = (): void => {
      close();
      props.refresh();
    };
    return <Content {...props} onDone={onDone} />;
  };
  return <Dialog {...{ title, kind }}>{content}</Dialog>;
}
