import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { ChallengeResults, OwnedChallenge } from "../../../../../shared/protocol/challenges.ts";
import { linkOrigin } from "../../../session/server.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Link } from "../../../ui/link.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { navigate } from "../../../ui/router.ts";
import { saveFile } from "../../../ui/save-file.ts";
import { Step } from "../../../ui/step.tsx";
import { Correction } from "./correction.tsx";
import { Deletion, deleteChallenge } from "./deletion.tsx";
import { myChallenge } from "./my-challenges.ts";
import { challenges, useErrand } from "./requests.ts";

interface Props {
  owned: OwnedChallenge;
  results: ChallengeResults;
  refresh(): void;
}

export function OwnerActions({ owned, results, refresh }: Props): VNode {
  const errand = useErrand();
  const { code, key } = owned;
  const cameFrom = myChallenge(code)?.sentWord ? "/" : "/lists";
  const download = (): Promise<void> =>
    errand.run(
      () => challenges.resultsCsv(owned),
      ({ csv }) => saveFile(csv, `${results.title}.csv`),
    );
  return (
    <>
      <div class="row">
        <Link class="button primary" to={`/c/${code}/share`}>{t`Show the code`}</Link>
        <Button resting={errand.isBusy} onClick={download}>{t`Download CSV`}</Button>
        <Dialog title={t`Correct it`} opener={(open) => <Button onClick={open}>{t`Correct it`}</Button>}>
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
        <Step
          title={t`Private link`}
          detail={t`This link opens the results on any device. Keep it somewhere safe, and away from your players: whoever has it can see the words and delete the challenge.`}
        >
          <CopyButton
            kind="button primary"
            label={t`Copy link`}
            text={`${linkOrigin().origin}/c/${code}/results#${key}`}
          />
        </Step>
        <Deletion
          label={t`Delete the challenge`}
          detail={t`Its link will stop working, and everyone's results will be gone for good.`}
          remove={() => deleteChallenge(owned)}
          onDone={() => navigate(cameFrom, undefined, { replace: true })}
        />
      </div>
      <Problem text={errand.problem} />
    </>
  );
}
