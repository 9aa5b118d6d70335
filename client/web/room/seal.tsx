import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchProps } from "../session/game-ui.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import "./seal.css";

/** The small button that says the bot chose first, and the explanation behind it. */
export function SealMark({ room, session }: MatchProps): VNode | null {
  const { seal } = room.view;
  const { isOn, isBroken } = session.seals;
  const check = session.seals.check(room);
  if (!isOn.value || isBroken.value || !(seal || check)) return null;
  const mark = (
    <>
      <Icon name={seal ? "lock" : "check"} />
      <span>{seal ? t`The computer has chosen` : t`The computer played fair`}</span>
    </>
  );
  return (
    <Dialog title={t`The computer can't cheat`} kind="quiet" buttonContent={mark}>
      <p>{t`The computer chooses before you move, and it can't change its mind. This page checks that every time, and would warn you.`}</p>
      {check?.isKept && <p>{t`The last round was checked, and it was fair.`}</p>}
      <details>
        <summary class="quiet">{t`How does this work?`}</summary>
        <div class="stack">
          <p>{t`Before you move, the computer hands over a seal: the SHA-256 of a random salt, a colon and its choice. The seal gives nothing away. Afterwards it shows the salt and the choice, and no other choice would fit.`}</p>
          {check && (
            <section class="note">
              <h3>{t`The last round`}</h3>
              {t`Seal`} <samp>{check.seal}</samp>
              {t`Salt`} <samp>{check.salt}</samp>
              {t`Choice`} <samp>{check.choice}</samp>
            </section>
          )}
          {seal && (
            <section class="note">
              <h3>{t`This round, still to be opened`}</h3>
              {t`Seal`} <samp>{seal}</samp>
            </section>
          )}
        </div>
      </details>
    </Dialog>
  );
}
