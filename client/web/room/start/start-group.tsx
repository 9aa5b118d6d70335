import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { chosenName, NameField } from "../../session/player.tsx";
import { openRoom, type Session } from "../../session/session.ts";
import { Icon } from "../../ui/icon.tsx";
import { GameChoice } from "./options-panel.tsx";
import { setupOf } from "./setups.ts";
import { prepare } from "./start.ts";
import "./start.css";

interface StartGroupProps {
  session: Session;
  /** The game that is offered first. If it comes with options, it is the one that the room starts with. */
  game: GameName;
  options?: MatchOptions;
  close(): void;
}

/** Asks what the group will play and how, and opens its room. The room waits until its host starts it. */
export function StartGroup({ session, game: offered, options: given, close }: StartGroupProps): VNode {
  const [isNameless] = useState(!chosenName());
  const [game, setGame] = useState(offered);
  const open = async (mode: Mode): Promise<void> => {
    // A refusal shows on the page behind.
    close();
    const options = await prepare(session, game, given ?? setupOf(game).options);
    if (!options) return;
    await openRoom(session, async (connection) => {
      const reply = await connection.create({ game, options, name: chosenName() });
      if (!reply.ok) return reply;
      return mode === "line"
        ? connection.configure({ winnerStays: true, paused: true })
        : connection.addCrowd(undefined, { paused: true });
    });
  };
  const entry = (mode: Mode, title: string, detail: string): VNode => (
    <button type="button" class="mode" onClick={() => open(mode)}>
      <ModePicture mode={mode} />
      <span>
        <b>{title}</b> <small>{detail}</small>
      </span>
      <Icon name="next" />
    </button>
  );
  return (
    <>
      {isNameless && <NameField />}
      {!given && <GameChoice game={game} onChange={setGame} />}
      <p>{t`Everyone plays on their own phone. How would you like to play?`}</p>
      {entry("line", t`Winner stays on`, t`Two play, and the rest wait in line.`)}
      {entry("crowd", t`All together`, t`Everyone plays against you, and votes on each move.`)}
    </>
  );
}

/** Guests take turns in a line, or play as one crowd. */
export type Mode = "line" | "crowd";

type Figure = [x: number, y: number, size: number, colour: string];

/** From the back to the front. The last wears the crown. */
const FIGURES: Record<Mode, Figure[]> = {
  line: [
    [16, 58, 0.6, "chalk"],
    [32, 58, 0.7, "mint"],
    [51, 57, 0.8, "sky"],
    [92, 50, 1.15, "coral"],
  ],
  crowd: [
    [26, 34, 0.65, "mint"],
    [48, 32, 0.65, "chalk"],
    [16, 60, 0.75, "chalk"],
    [58, 60, 0.75, "mint"],
    [37, 62, 0.8, "sky"],
    [96, 52, 1.1, "coral"],
  ],
};

export function ModePicture({ mode }: { mode: Mode }): VNode {
  return (
    <svg
      class="mode-picture"
      viewBox="0 0 120 90"
      stroke="var(--night)"
      stroke-width="2.4"
      aria-hidden="true"
    >
      {FIGURES[mode].map(([x, y, size, colour], index, all) => (
        <g key={index} transform={`translate(${x} ${y}) scale(${size})`}>
          <path d="M-15 27c-2-25 32-25 30 0z" fill={`var(--${colour})`} />
          <circle r="12" fill="var(--chalk)" />
          <path d="M-4-2v1m8-1v1m-8 5q4 3 8 0" fill="none" />
          {mode === "line" && index === all.length - 1 && (
            <path d="M-9-10l-3-14 7 5 5-8 5 8 7-5-3 14z" fill="var(--gold)" />
          )}
        </g>
      ))}
    </svg>
  );
}
