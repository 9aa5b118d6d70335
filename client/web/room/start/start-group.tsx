import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { FIRST_GAME } from "../../games/registry.ts";
import type { Session } from "../../session/session.ts";
import { openRoom } from "../../session/use-session.ts";
import { NameField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { chosenName } from "../../ui/storage.ts";
import { type Mode, ModePicture } from "./mode-picture.tsx";
import { prepare } from "./prepare.ts";
import { changeSetup, setupOf } from "./setups.ts";
import "./start-group.css";

interface Props {
  session: Session;
  /** What the room starts with. The host can change it there. */
  game?: GameName;
  options?: MatchOptions;
  close(): void;
}

/** Asks how the group will play, and opens its room. */
export function StartGroup({
  session,
  game = FIRST_GAME,
  options: chosen = setupOf(game).options,
  close,
}: Props): VNode {
  const [isNameless] = useState(!chosenName());
  const open = async (mode: Mode): Promise<void> => {
    // A refusal shows on the page behind.
    close();
    // The crowd's match starts at once, and a clock would run while people are still arriving.
    const options = await prepare(
      session,
      game,
      mode === "line" ? chosen : { ...chosen, turnSeconds: undefined },
    );
    if (!options) return;
    // A room's view may keep some of them private, and the host's next match should start from all.
    changeSetup(game, { options: chosen });
    await openRoom(session, async (connection) => {
      const reply = await connection.create({ game, options, name: chosenName() });
      if (!reply.ok) return reply;
      return mode === "line" ? connection.configure({ winnerStays: true }) : connection.addCrowd();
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
      <p>{t`Everyone plays on their own phone. How would you like to play?`}</p>
      {entry("line", t`Take turns`, t`Two play, and the rest wait in line. The winner stays on.`)}
      {entry("crowd", t`All together`, t`Everyone plays against you, and votes on each move.`)}
    </>
  );
}
