import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName } from "../../../../shared/protocol/views.ts";
import { OptionsPanel } from "../../room/start/options-panel.tsx";
import { PlayCpu } from "../../room/start/play-cpu.tsx";
import { canBePublic, changeSetup, setupOf } from "../../room/start/setups.ts";
import { inviteFriend } from "../../room/start/start.ts";
import { gameUi } from "../../session/game-ui.ts";
import type { Session } from "../../session/session.ts";
import { summaryOf } from "../../session/wording.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";

export function GameCard({ game, session }: { game: GameName; session: Session }): VNode {
  const { title, Poster } = gameUi(game);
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

function GameOptions({ game }: { game: GameName }): VNode {
  const { options, isPublic } = setupOf(game);
  const label = (
    <>
      <Icon name="options" />
      {t`Options`}
    </>
  );
  return (
    <Dialog title={t`Options`} kind="chip" buttonContent={label} hasScroller>
      {(close) => (
        <>
          <div class="stack scrolls">
            <OptionsPanel
              game={game}
              options={options}
              change={(some) => changeSetup(game, { options: { ...options, ...some } })}
            />
            {canBePublic(game, options) && (
              <Switch
                label={t`Public room`}
                detail={t`Anyone can find it, to join or watch. It has no chat.`}
                on={isPublic}
                onChange={(on) => changeSetup(game, { isPublic: on })}
              />
            )}
          </div>
          <Button kind="button primary" onClick={close}>{t`Done`}</Button>
        </>
      )}
    </Dialog>
  );
}
