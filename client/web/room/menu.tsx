import type { VNode } from "preact";
import { formatLink, type RoomLink } from "../../links.ts";
import { navigate } from "../app/router.ts";
import { linkOrigin } from "../app/server.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { Share } from "../ui/share.tsx";
import { Step } from "../ui/step.tsx";
import type { RoomProps } from "./invite.tsx";

export function RoomMasthead({ room, session }: RoomProps): VNode {
  return (
    <Masthead>
      {room.spectators > 0 && (
        <span class="audience" title="Spectators">
          <Icon name="eye" />
          {room.spectators}
          <span class="spoken"> watching</span>
        </span>
      )}
      <Dialog
        title={`Room ${room.code}`}
        opener={(open) => <IconButton icon="menu" label="Room menu" onClick={open} />}
      >
        {(close) => <Menu room={room} session={session} close={close} />}
      </Dialog>
    </Masthead>
  );
}

export function HostSwitches({ room, session }: RoomProps): VNode | null {
  if (room.you !== room.host) return null;
  const configure = (settings: { locked?: boolean; muted?: boolean }): Promise<boolean> =>
    session.attempt(session.connection.configure(settings));
  return (
    <>
      {!room.public && (
        <Switch
          label="Lock the room"
          detail="Taking a seat needs the invite link."
          on={room.locked === true}
          onChange={(locked) => configure({ locked })}
        />
      )}
      <Switch
        label="Mute spectators"
        detail="They can watch, but not react."
        on={room.muted === true}
        onChange={(muted) => configure({ muted })}
      />
    </>
  );
}

function Menu({ room, session, close }: RoomProps & { close(): void }): VNode {
  const { connection } = session;
  const isPlaying = room.status === "playing";
  const linkTo = (parts: Partial<RoomLink>): string =>
    formatLink({ origin: linkOrigin().origin, code: room.code, ...parts });
  const resign = (): void => {
    close();
    void session.attempt(connection.resign());
  };
  const leave = async (): Promise<void> => {
    close();
    if (await session.attempt(connection.leave())) navigate("/");
  };
  return (
    <>
      <Step
        title="Invite spectators"
        detail="Anyone with this link can watch. It shows no secrets, so it is safe to project."
      >
        <Share label="Spectator link" url={linkTo({ watch: true })} />
      </Step>
      {room.you !== null && (
        <>
          <Step
            title="Continue elsewhere"
            detail="Open this on your other device. Keep it private: whoever has it plays as you."
          >
            <Share label="Private link" url={linkTo({ token: connection.token })} />
          </Step>
          <HostSwitches room={room} session={session} />
          {isPlaying && (
            <Step title="Resign" detail="You lose this match, and keep your seat for a rematch.">
              <Button kind="button primary" onClick={resign}>
                Yes, resign
              </Button>
            </Step>
          )}
          <Step
            title="Leave the room"
            detail={`You give up your seat${isPlaying ? ", and lose this match" : ""}.`}
          >
            <Button kind="button primary" onClick={leave}>
              Yes, leave
            </Button>
          </Step>
        </>
      )}
    </>
  );
}
