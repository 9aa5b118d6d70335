import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName, MatchOptions } from "../../../shared/protocol/views.ts";
import type { RoomProps } from "../session/game-ui.ts";
import { gameUi } from "../session/game-ui.ts";
import { sidesOf } from "../session/wording.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { GameChoice, OptionsPanel } from "./start/options-panel.tsx";
import { optionsFor } from "./start/setups.ts";
import { propose } from "./start/start.ts";
import "../ui/dialog.css";

/** Chooses the next match's game and options. */
export function ChangeMatch({ room, session, close }: RoomProps & { close(): void }): VNode {
  const [game, setGame] = useState(room.game);
  const [edits, setEdits] = useState<Partial<Record<GameName, MatchOptions>>>({});
  const options = edits[game] ?? optionsFor(session, game);
  const setOptions = (next: MatchOptions): void => setEdits({ ...edits, [game]: next });

  const other = room.seats[sidesOf(room)[1]];
  const modes = (other?.bot && !room.line && gameUi(game).cpuModes?.()) || [];
  const mode = modes.findLast((each) => isChosen(each.options, options));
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
        {modes.length > 0 && (
          <Choice
            label={t`How would you like to play?`}
            value={mode}
            choices={modes}
            describe={(each) => each?.label ?? ""}
            onChange={(each) => setOptions({ ...options, ...each?.options })}
          />
        )}
        <OptionsPanel
          key={game}
          game={game}
          options={options}
          againstCrowd={other?.crowd}
          onChange={setOptions}
        />
      </div>
      {other?.crowd && isPlaying && <p class="note">{t`This match stops, and nobody wins or loses.`}</p>}
      <Button kind="button primary" onClick={send}>
        {label()}
      </Button>
    </>
  );
}

/** An option that is left out counts as off. */
function isChosen(mode: MatchOptions, options: MatchOptions): boolean {
  const chosen: Record<string, unknown> = options;
  return Object.entries(mode).every(([name, value]) => (chosen[name] ?? false) === value);
}
