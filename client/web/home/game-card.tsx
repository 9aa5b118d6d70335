import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../../../shared/protocol/views.ts";
import type { Session } from "../app/session.ts";
import { faceOf } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { GameOptions } from "./game-options.tsx";
import { Levels } from "./levels.tsx";
import { setupOf } from "./setups.ts";
import { cpuOptions, inviteFriend, playCpu } from "./start.ts";
import { summaryOf } from "./summary.ts";
import "./game-card.css";

interface Props {
  game: GameName;
  session: Session;
}

export function GameCard({ game, session }: Props): VNode {
  const { title, Poster } = faceOf(game);
  const { options, isPublic } = setupOf(game);
  return (
    <section class="game card" aria-label={title}>
      <div class="baize poster" aria-hidden="true">
        <Poster options={options} />
      </div>
      <div class="game-title">
        <div>
          <h2>{title}</h2>
          <small>{summaryOf(game, options, isPublic)}</small>
        </div>
        <GameOptions game={game} />
      </div>
      <div class="row">
        <Button
          kind="button primary"
          onClick={() => inviteFriend(session, game)}
        >{t`Invite a friend`}</Button>
        <PlayCpu game={game} session={session} />
      </div>
    </section>
  );
}

function PlayCpu({ game, session }: Props): VNode {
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
            options={cpuOptions(game, mode)}
            onChoose={(level) => {
              // A refusal shows on the page behind.
              close();
              return playCpu(session, game, level, mode);
            }}
          />
        </>
      )}
    </Dialog>
  );
}
