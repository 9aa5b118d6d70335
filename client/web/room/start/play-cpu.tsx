import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { faceOf } from "../../games/registry.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Levels } from "./levels.tsx";
import { cpuOptions, playCpu } from "./start.ts";

interface Props {
  game: GameName;
  session: Session;
  options: MatchOptions;
}

export function PlayCpu({ game, session, options }: Props): VNode {
  const modes = faceOf(game).cpuModes?.() ?? [];
  const [mode, setMode] = useState(0);
  return (
    <Dialog title={t`Play the CPU`} opener={(open) => <Button onClick={open}>{t`Play the CPU`}</Button>}>
      {(close) => (
        <>
          {modes.length > 1 && (
            <Choice<number>
              label={t`How would you like to play?`}
              value={mode}
              choices={[...modes.keys()]}
              describe={(index) => modes[index]?.label ?? ""}
              onChange={setMode}
            />
          )}
          <Levels
            game={game}
            options={cpuOptions(game, mode, options)}
            onChoose={(level) => {
              // A refusal shows on the page behind.
              close();
              return playCpu(session, game, level, cpuOptions(game, mode, options));
            }}
          />
        </>
      )}
    </Dialog>
  );
}
