import type { VNode } from "preact";
import type { MatchProps } from "../games/face.ts";
import { faceOf } from "../games/registry.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import "./seal.css";

/** The quiet mark that says the bot chose first, and the explanation behind it. */
export function SealMark({ room, session }: MatchProps): VNode | null {
  const { last, seal } = room.view;
  const isKept = last !== null && session.seals.check(last, faceOf(room.game))?.isKept;
  const isBroken = session.sealBroken.value;
  if (!seal && !isKept && !isBroken) return null;
  const opener = (open: () => void): VNode => (
    <Button kind="quiet" onClick={open}>
      <Icon name={isBroken ? "close" : isKept ? "check" : "lock"} />
      <span>{isBroken ? "Seal broken" : isKept ? "Seal checked" : "Sealed"}</span>
    </Button>
  );
  return (
    <div class="seal">
      <Dialog title="The CPU can't cheat" opener={opener}>
        {() => (
          <>
            <p>
              The CPU chooses before you move, and hands your browser a seal: a fingerprint of its choice that
              gives nothing away. When the choice is revealed, your browser checks that it fits the seal. A
              changed choice would not fit, and you would be warned.
            </p>
            {seal && (
              <p class="note">
                <b>The seal in play</b>
                <samp>{seal}</samp>
              </p>
            )}
            {isKept && "salt" in last && (
              <p class="note">
                <b>The last reveal fitted its seal. Its salt was</b>
                <samp>{last.salt}</samp>
              </p>
            )}
            <small>A seal is the SHA-256 of a random salt, a colon and the choice.</small>
          </>
        )}
      </Dialog>
    </div>
  );
}

export function BrokenSeal(): VNode {
  return (
    <p class="banner alarm" role="alert">
      Seal broken! What the CPU revealed is not what it sealed before you moved. Don't trust this server's
      results.
    </p>
  );
}
