import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MatchRoom } from "../../../shared/protocol/views.ts";
import { hasBot } from "../../roles.ts";
import { gameUi, type MatchProps } from "../session/game-ui.ts";
import { useCountdown } from "../session/session.ts";
import { useTitle } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { play, type Tune } from "../ui/sound.ts";
import { isAwaited, outcomeOf, promptFor } from "./match-wording.ts";
import { Scoreboard } from "./scoreboard.tsx";
import "./match-page.css";

const SealMark = lazy(async () => (await import("./seal.tsx")).SealMark);

/** What a page has to say in place of the usual prompt. */
export interface PromptText {
  text: string;
  detail?: string | undefined;
  /** The viewer is the one who has to act. */
  isYours: boolean;
}

export interface BoardProps extends MatchProps {
  customText?: PromptText | undefined;
  /** At the end of the prompt's line. */
  clock?: ComponentChildren;
}

/** A match without its controls, for a phone or the big screen. `children` lie across the top of the stage. */
export function Board({ children, ...props }: BoardProps & { children: ComponentChildren }): VNode {
  const { room, session } = props;
  const ui = gameUi(room.game);
  const isOver = room.status === "finished";
  return (
    <>
      <h1 class="spoken">{ui.title}</h1>
      <Announcer {...props} />
      <Scoreboard room={room} session={session} />
      <div class="stage baize">
        {children}
        <ui.Stage
          room={room}
          sent={session.sentMoves()}
          upcoming={session.upcomingRound()}
          rounds={session.history.value.rounds}
          outcome={isOver ? <Outcome room={room} /> : null}
        />
        {isOver && room.winner === (room.you ?? room.winner) && room.winner !== "draw" && <Confetti />}
      </div>
      <Prompt {...props} />
    </>
  );
}

function Outcome({ room }: { room: MatchRoom }): VNode {
  const [headline, detail] = outcomeOf(room);
  return (
    <div class="outcome">
      <h2>{headline}</h2> {detail}
    </div>
  );
}

const CONFETTI_PIECES = 36;

/** Scattered by multiples of irrational numbers, which looks random and is the same on every render. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i key={piece} style={{ "--across": (piece * 0.618) % 1, "--lag": (piece * Math.SQRT2) % 1 }} />
      ))}
    </div>
  );
}

function Prompt({ room, session, customText, clock }: BoardProps): VNode {
  const { text, detail, isYours } = customText ?? { text: promptFor(room), isYours: isAwaited(room) };
  const { status } = session.state.value;
  const seconds = useCountdown(session, "turnEndsInMs");
  const isMoveHeld = status !== "online" && session.isSending("room:move");
  const pause = session.phase.value === "suspense" ? t`Here it comes…` : isMoveHeld && t`Sending your move…`;
  return (
    <div class="prompt">
      {pause ? (
        <p>{pause}</p>
      ) : (
        <p data-yours={isYours}>
          {text}
          {detail && <small> {detail}</small>}
        </p>
      )}
      <Timer seconds={seconds} />
      {hasBot(room) && (
        <div class="seal">
          <SealMark room={room} session={session} />
        </div>
      )}
      {clock}
    </div>
  );
}

const HURRY_SECONDS = 5;

export function Timer({ seconds }: { seconds: number | undefined }): VNode | null {
  if (seconds === undefined) return null;
  return (
    <b class="timer" role="timer" data-hurry={seconds <= HURRY_SECONDS}>
      {t`${seconds} s`}
    </b>
  );
}

/** Tells the player what happened and whose turn it is: in a live region, in the tab's title and by sound. */
function Announcer({ room, customText }: BoardProps): VNode {
  const ui = gameUi(room.game);
  const news = ui.news(room).text;
  const outcome = room.status === "finished" ? outcomeOf(room).join(" ") : "";
  const prompt = customText?.text ?? promptFor(room);
  const call = room.status === "playing" && !customText ? t`Your turn` : prompt;
  useTitle((customText?.isYours ?? isAwaited(room)) ? `● ${call} · ${ui.title}` : ui.title);

  const previous = useRef<MatchRoom | null>(null);
  useEffect(() => {
    const tune = tuneFor(previous.current, room);
    previous.current = room;
    if (tune) play(tune);
  }, [room]);

  return (
    <p class="spoken" role="status" aria-label={t`What is happening`}>
      {`${news} ${outcome} ${prompt}`}
    </p>
  );
}

function tuneFor(before: MatchRoom | null, room: MatchRoom): Tune | undefined {
  if (room.you === null) return undefined;
  if (before?.status === "playing" && room.status === "finished")
    return room.winner === "draw" ? undefined : room.winner === room.you ? "won" : "lost";
  const ui = gameUi(room.game);
  const { text, tune } = ui.news(room);
  if (tune && before && text !== ui.news(before).text) return tune;
  const isNewlyAwaited = isAwaited(room) && !(before && isAwaited(before) && before.turn === room.turn);
  return isNewlyAwaited ? "turn" : undefined;
}
