import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { MatchProps } from "../../../session/game-ui.ts";
import type { Session } from "../../../session/session.ts";
import { Button } from "../../../ui/button.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";
import { Hear } from "./hear.tsx";
import "../../../room/afterwards.css";

interface Props extends MatchProps {
  /** Of the main button, which brings the next word unless it is told otherwise. */
  label?: string;
  onClick?(): void;
  /** The way out. */
  children: ComponentChildren;
}

/** Takes the place of the keyboard between the words of a challenge or a practice. */
export function BetweenWords({ room, session, label = t`Next word`, onClick, children }: Props): VNode {
  const isReady = session.phase.value === "ready";
  const view = room.game === "hangman" ? room.view : undefined;
  return (
    <div class="afterwards" inert={!isReady}>
      {room.you !== null && (
        <Button
          kind="button primary"
          buttonRef={isReady ? focusIfIdle : undefined}
          onClick={onClick ?? (() => nextWord(session))}
        >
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

export function nextWord(session: Session): void {
  if (!session.isSending("room:rematch")) void session.attempt(session.connection.rematch());
}
