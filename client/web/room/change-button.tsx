import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";

const ChangeMatch = lazy(async () => (await import("./change-match.tsx")).ChangeMatch);

export function ChangeButton({ label, ...props }: RoomProps & { label: string }): VNode {
  const opener = (open: () => void): VNode => (
    <Button onClick={open}>
      <Icon name="options" /> {label}
    </Button>
  );
  return (
    <Dialog title={t`The next match`} opener={opener}>
      {(close) => <ChangeMatch {...props} close={close} />}
    </Dialog>
  );
}
