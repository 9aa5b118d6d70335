import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { GameName, MatchOptions } from "../../../shared/protocol/views.ts";
import { serverInfo } from "../app/server.ts";
import { faceOf } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Choice, Switch } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";

interface Setup {
  options: MatchOptions;
  isPublic: boolean;
}

const setups = signal<Partial<Record<GameName, Setup>>>({});

function canBePublic({ list }: MatchOptions): boolean {
  const isShipped = serverInfo.value?.lists.some(({ name }) => name === list);
  return serverInfo.value?.publicRooms === true && (!list || isShipped === true);
}

/** How the player wants their next room of this game. */
export function setupOf(game: GameName): Setup {
  const { options = {}, isPublic = false } = setups.value[game] ?? {};
  return { options, isPublic: isPublic && canBePublic(options) };
}

export function RoomOptions({ game }: { game: GameName }): VNode {
  const face = faceOf(game);
  const { options, isPublic } = setupOf(game);
  const update = (setup: Partial<Setup>): void => {
    setups.value = { ...setups.value, [game]: { options, isPublic, ...setup } };
  };
  const change = (some: MatchOptions): void => update({ options: { ...options, ...some } });
  const summary = [
    face.describe(options),
    options.turnSeconds && `${options.turnSeconds} s`,
    isPublic && "public",
  ];

  const opener = (open: () => void): VNode => (
    <Button kind="quiet" onClick={open}>
      <Icon name="options" />
      <span class="spoken">Options: </span>
      {summary.filter(Boolean).join(", ")}
    </Button>
  );
  return (
    <Dialog title="Match options" opener={opener}>
      {(close) => (
        <>
          <face.Options options={options} change={change} />
          <Choice
            label="Seconds for each turn"
            value={options.turnSeconds}
            choices={[undefined, 5, 15, 30, 60, 120]}
            describe={(seconds) => `${seconds ?? "No limit"}`}
            onChange={(turnSeconds) => change({ turnSeconds })}
          />
          {canBePublic(options) && (
            <Switch
              label="Public room"
              detail="Listed for anyone to join or watch, with no chat or hints."
              on={isPublic}
              onChange={(on) => update({ isPublic: on })}
            />
          )}
          <Button kind="button primary" onClick={close}>
            Done
          </Button>
        </>
      )}
    </Dialog>
  );
}
