import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { ChallengeCover, Run } from "../../../../../shared/games/hangman/series/challenges.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { createRoom } from "../../../room/start/start.ts";
import { Banners } from "../../../session/banners.tsx";
import { refusalText } from "../../../session/refusals.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { Link, type Tab } from "../../../ui/router.tsx";
import { PosterNotice } from "../match/start-page.tsx";
import { Hear } from "./hear.tsx";
import { closingText, playerCalled } from "./wording.ts";

interface Props {
  code: string;
  tab: Tab;
  cover: ChallengeCover;
  run: Run;
  /** Why the last try at carrying on failed. */
  refusal: Refusal["error"] | undefined;
  /** Anyone may have tapped the name, so neither the words nor the code that opens them are shown. */
  hidesSecrets: boolean;
  carryOn(): void;
  changePlayer(): void;
}

/** Where a player stands, once they have said who they are: a way to carry on, or how they did. */
export function RunSummary(props: Props): VNode {
  const { cover, run, hidesSecrets, changePlayer } = props;
  return (
    <PosterNotice title={cover.title} options={cover.options}>
      {run.words.length === cover.total ? <Score {...props} /> : <PartWay {...props} />}
      {!hidesSecrets && <PickUpCode pickUp={run.pickUp} />}
      <Button onClick={changePlayer}>{t`Next player`}</Button>
    </PosterNotice>
  );
}

function PartWay(props: Props): VNode {
  const { cover, run, refusal, hidesSecrets, carryOn } = props;
  const [name, done, { total }] = [playerCalled(run), run.words.length, cover];
  return (
    <>
      <p>
        {t`${name} has played ${done} of ${total}.`} {closingText(cover)}
      </p>
      {cover.isClosed ? (
        !hidesSecrets && <WordsToPractise {...props} />
      ) : (
        <>
          <Problem text={refusal && refusalText(refusal)} />
          <Button kind="button primary" onClick={carryOn}>{t`Carry on`}</Button>
        </>
      )}
    </>
  );
}

function Score(props: Props): VNode {
  const { run } = props;
  const [name, total] = [playerCalled(run), run.words.length];
  const solved = run.words.filter((each) => each.solved).length;
  const word = total === 1 ? run.words[0]?.word : undefined;
  if (word) {
    return (
      <>
        <p>{solved ? t`You solved it, ${name}. The word was “${word}”.` : t`The word was “${word}”.`}</p>
        <Link class="button primary" to="/send">{t`Send a word`}</Link>
      </>
    );
  }
  return (
    <>
      <p class="final-score">{t`${solved} out of ${total}`}</p>
      <p>{solved === total ? t`Every word solved. Well done, ${name}!` : t`All finished, ${name}!`}</p>
      <WordsToPractise {...props} />
    </>
  );
}

function WordsToPractise({ code, tab, cover, run }: Props): VNode | null {
  const session = useSession(tab);
  const missed = run.words.filter(({ solved }) => !solved);
  if (missed.length === 0) return null;
  const practise = (): Promise<void> =>
    createRoom(session, { game: "hangman", bot: "normal", options: { practice: code } });
  return (
    <section class="stack">
      <Banners session={session} />
      <h2>{t`Words to practise`}</h2>
      <ul class="word-chips">
        {missed.map(({ word }) => (
          <li key={word}>
            <span translate={false}>{word}</span>
            <Hear word={word} language={cover.options.language} />
          </li>
        ))}
      </ul>
      <Button kind="button primary" onClick={practise}>{t`Practise these`}</Button>
      <small>{t`Practice changes no marks.`}</small>
    </section>
  );
}

/** The code that carries a run to another device, in two halves, which are easier to copy. */
export function PickUpCode({ pickUp, forOwner }: { pickUp: string; forOwner?: boolean }): VNode {
  const [label, advice] = forOwner
    ? [t`Pick-up code`, t`Whoever has it can carry on as this player.`]
    : [t`Your pick-up code`, t`Write it down. With the same link, it finds your work on any device.`];
  return (
    <p class="note pick-up">
      {label} <b translate={false}>{`${pickUp.slice(0, 4)} ${pickUp.slice(4)}`}</b> <small>{advice}</small>
    </p>
  );
}
