import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName } from "../../../../shared/protocol/views.ts";
import { OptionsPanel } from "../../room/start/options-panel.tsx";
import { canBePublic, changeSetup, setupOf } from "../../room/start/setups.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import "../../ui/scrolls.css";

export function GameOptions({ game }: { game: GameName }): VNode {
  const { options, isPublic } = setupOf(game);
  const opener = (open: () => void): VNode => (
    <button type="button" class="chip" onClick={open}>
      <Icon name="options" />
      {t`Options`}
    </button>
  );
  return (
    <Dialog title={t`Options`} opener={opener}>
      {(close) => (
        <>
          <div class="stack scrolls">
            <OptionsPanel
              game={game}
              options={options}
              onChange={(all) => changeSetup(game, { options: all })}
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
