// A practice plays each word of a list once, and keeps no result.
import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { LANGUAGES } from "../../../../shared/languages.ts";
import { Confetti } from "../../room/board.tsx";
import { createRoom } from "../../room/start/start.ts";
import { Banners } from "../../session/banners.tsx";
import type { MatchProps } from "../../session/game-ui.ts";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { address, Link } from "../../ui/router.tsx";
import { BetweenWords } from "./challenge/between-words.tsx";
import { PosterNotice } from "./match/start-page.tsx";
import { wordsOf } from "./match/view.ts";
import { pictureFor } from "./picture/choice.ts";
import "./pages.css";

/** Gives each pupil who opens a teacher's link a practice of that list. */
export function PracticePage({ list }: { list: string }): VNode {
  const session = useSession();
  const query = address.value.url.searchParams;
  const language = LANGUAGES.find((each) => each === query.get("language"));
  const options = {
    practice: true,
    list,
    language,
    exact: query.has("exact"),
    picture: pictureFor(),
  } as const;
  const start = (): Promise<void> => createRoom(session, { game: "hangman", bot: "normal", options });
  return (
    <PosterNotice title={t`Word practice`} options={options}>
      <Banners session={session} />
      <p>{t`Hangman with words that were picked for you, each of them once. Nobody sees how you do.`}</p>
      <Button kind="button primary" onClick={start}>{t`Start practising`}</Button>
    </PosterNotice>
  );
}

/** Follows each word. After the last comes the finale, and the practice can then start again. */
export function PracticeAfterwards({ room, session }: MatchProps): VNode {
  const { done = 0, total = 0 } = room.challenge ?? {};
  const wayOn = (label?: string): VNode => (
    <BetweenWords {...{ room, session, label }}>
      <Link class="quiet" to="/">{t`Finish`}</Link>
    </BetweenWords>
  );
  if (done < total || room.game !== "hangman") return wayOn();
  const solved = room.view.wordsSolved ?? 0;
  const words = wordsOf(room, session.history.value.rounds).slice(-total);
  return (
    <section class="finale stack" aria-label={t`That's all!`}>
      <Confetti />
      <h2 class="final-score">{t`That's all! You solved ${solved} of ${total}.`}</h2>
      <ul class="word-chips">
        {words.map((each) => (
          <li key={each.turn} data-solved={each.solved}>
            {each.solved ? "✓" : "✗"} <span translate={false}>{each.word}</span>
          </li>
        ))}
      </ul>
      {wayOn(t`Play again`)}
    </section>
  );
}
