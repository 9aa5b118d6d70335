import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName } from "../../../../shared/protocol/views.ts";
import { faceOf } from "../../games/registry.ts";
import { PlayCpu } from "../../room/start/play-cpu.tsx";
import { setupOf } from "../../room/start/setups.ts";
import { inviteFriend } from "../../room/start/start.ts";
import { summaryOf } from "../../room/start/summary.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { GameOptions } from "./game-options.tsx";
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
          onClick={() => inviteFriend(session, game, options, isPublic)}
        >{t`Invite a friend`}</Button>
        <PlayCpu game={game} session={session} options={options} />
      </div>
    </section>
  );
}
