import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName, MatchOptions } from "../../../shared/protocol/views.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { opponentOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { CpuModeChoice, GameChoice, OptionsPanel } from "./start/options-panel.tsx";
import { optionsFor } from "./start/setups.ts";
import { propose } from "./start/start.ts";

export function ChangeButton({ label, ...props }: RoomProps & { label: string }): VNode {
  const content = (
    <>
      <Icon name="options" /> {label}
    </>
  );
  return (
    <Dialog title={t`The next match`} buttonContent={content} hasScroller>
      {(close) => <ChangeMatch {...props} close={close} />}
    </Dialog>
  );
}

/** Chooses the next match's game and options. */
export function ChangeMatch({ room, session, close }: RoomProps & { close(): void }): VNode {
  const [game, setGame] = useState(room.game);
  const [edits, setEdits] = useState<Partial<Record<GameName, MatchOptions>>>({});
  const options = edits[game] ?? optionsFor(session, game);
  const change = (some: MatchOptions): void => setEdits({ ...edits, [game]: { ...options, ...some } });

  const other = opponentOf(room);
  const isPlaying = room.status === "playing" && !room.gathering;
  const label = (): string => {
    if (room.line && room.view) return t`Play this next`;
    if (!other || room.line || room.gathering) return t`Play this instead`;
    return other.bot || other.crowd ? t`Start the match` : t`Offer this match`;
  };
  const send = (): void => {
    close();
    void propose(session, game, options);
  };
  return (
    <>
      <div class="stack scrolls">
        <GameChoice game={game} onChange={setGame} />
        {other?.bot && !room.line && <CpuModeChoice game={game} options={options} change={change} />}
        <OptionsPanel key={game} {...{ game, options, change }} againstCrowd={other?.crowd} />
      </div>
      {other?.crowd && isPlaying && <p class="note">{t`This match stops, and nobody wins or loses.`}</p>}
      <Button kind="button primary" onClick={send}>
        {label()}
      </Button>
    </>
  );
}
