import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { Confetti } from "../../../room/board.tsx";
import type { MatchProps } from "../../../session/game-ui.ts";
import { Button } from "../../../ui/button.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";
import { Link } from "../../../ui/router.tsx";
import { wordsOf } from "../match/words.ts";
import { Hear } from "./hear.tsx";
import "../../../room/afterwards.css";
import "./challenge.css";

interface NextStepProps extends MatchProps {
  /** The main button, if it does something other than bring the next word. */
  action?: [label: string, act?: () => void] | undefined;
  /** The way out. */
  children: ComponentChildren;
}

/** Takes the place of the keyboard between the words of a challenge or a practice. */
export function NextStep({ room, session, action, children }: NextStepProps): VNode {
  const isReady = session.phase.value === "ready";
  const nextWord = (): unknown =>
    session.isSending("room:rematch") || session.attempt(session.connection.rematch());
  const [label = t`Next word`, act = nextWord] = action ?? [];
  const view = room.game === "hangman" ? room.view : undefined;
  return (
    <div class="afterwards" inert={!isReady}>
      {room.you !== null && (
        <Button kind="button primary" buttonRef={isReady ? focusIfIdle : undefined} onClick={act}>
          {label}
        </Button>
      )}
      <div class="row">
        {view?.last && <Hear word={view.last.word} language={view.language} />}
        {children && <span>{children}</span>}
      </div>
    </div>
  );
}

/** After a practice's last word comes its finale, and it can then start again. */
export function PracticeAfterwards({ room, session }: MatchProps): VNode {
  const { done = 0, total = 0 } = room.challenge ?? {};
  const way = <Link class="quiet" to="/">{t`Finish`}</Link>;
  if (done < total || room.game !== "hangman") return <NextStep {...{ room, session }}>{way}</NextStep>;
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
      <NextStep {...{ room, session }} action={[t`Play again`]}>
        {way}
      </NextStep>
    </section>
  );
}
