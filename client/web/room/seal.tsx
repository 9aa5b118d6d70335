import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchProps } from "../session/game-ui.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import "./match-page.css";

const SealProof = lazy(async () => (await import("./seal-proof.tsx")).SealProof);

/** The quiet mark that says the bot chose first, and the explanation behind it. */
export function SealMark({ room, session }: MatchProps): VNode | null {
  const { seal } = room.view;
  const { isOn, isBroken } = session.seals;
  const check = session.seals.check(room);
  if (!isOn.value || isBroken.value || !(seal || check)) return null;
  const opener = (open: () => void): VNode => (
    <Button kind="quiet" onClick={open}>
      <Icon name={seal ? "lock" : "check"} />
      <span>{seal ? t`CPU has chosen` : t`CPU played fair`}</span>
    </Button>
  );
  return (
    <div class="seal">
      <Dialog title={t`The CPU can't cheat`} opener={opener}>
        <SealProof sealInPlay={seal} check={check} />
      </Dialog>
    </div>
  );
}

export function BrokenSeal(): VNode {
  return (
    <p class="banner alarm" role="alert">
      {t`The CPU changed its choice after you moved! Don't trust the results on this site.`}
    </p>
  );
}
