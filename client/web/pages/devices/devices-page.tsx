import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Device, PLAYER_LIMITS } from "../../../../shared/protocol/player.ts";
import { MINUTE_MS } from "../../../../shared/time.ts";
import { inGroups, lastingOrigin } from "../../../links.ts";
import type { PlayerThings } from "../../../player.ts";
import { useMyLists } from "../../games/hangman/lists/my-lists.ts";
import { Share } from "../../room/invite.tsx";
import { loadMe, me, player, useMe } from "../../session/me.ts";
import { tellOtherTabs } from "../../session/player.tsx";
import { PushSwitch } from "../../session/push.tsx";
import { refusalText } from "../../session/refusals.ts";
import { ConfirmRequest, Unanswered, useFetched, useRequester } from "../../session/requests.tsx";
import { linkOrigin, serverInfo } from "../../session/server.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Problem } from "../../ui/fields.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { pageLanguage } from "../../ui/language.ts";
import { Masthead } from "../../ui/masthead.tsx";
import { Link } from "../../ui/router.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { storedKeys, withStorage } from "../../ui/storage.ts";
import { deleteOldKeys } from "../old-storage.ts";
import "./devices.css";

/** How often the page looks for a device that has joined. */
const PAUSE_MS = 2_000;

/** A code that is on show is replaced a little before it runs out. */
const CODE_SHOWN_MS = (PLAYER_LIMITS.linkMinutes - 1) * MINUTE_MS;

export function DevicesPage(): VNode {
  // Edits that are still unsaved are sent now, since forgetting this device would drop them.
  const { answer: things, error } = useMyLists();
  const days = PLAYER_LIMITS.daysKept;
  useTitle(t`Your devices`);
  return (
    <>
      <Masthead />
      <main class="devices stack">
        <h1>{t`Your devices`}</h1>
        <Problem text={error && refusalText(error)} />
        <section class="card stack">
          <p>{t`Have the same name, rooms, lists, results and scores on your phone and your computer. There is nothing to sign up for.`}</p>
          <div class="row">
            <Dialog title={t`Use Parlour on another device`} kind="button primary">
              {(close) => <LinkCode close={close} />}
            </Dialog>
            <Link class="quiet" to="/join">{t`I have a code or a spare key`}</Link>
          </div>
        </section>
        <PushSwitch />
        {things && (
          <section class="card stack" aria-label={t`Your devices`}>
            <ul>
              {things.devices.map((device) => (
                <DeviceRow key={device.id} device={device} things={things} />
              ))}
            </ul>
            <div class="row">
              <Dialog
                title={t`Save a spare key`}
                detail={t`If you lose your devices, a spare key brings everything back. Keep it private: whoever has it can be you.`}
              >
                <SpareKey hasSpare={things.hasSpare} />
              </Dialog>
              <ConfirmRequest
                kind="quiet"
                no={t`No, go back`}
                title={t`Delete everything`}
                detail={t`On all your devices, you leave every room, and lose your name, lists, streak and scores. The challenges that you made go too, with everyone's results. This can't be undone.`}
                yes={t`Yes, delete everything`}
                request={player.delete}
                onDone={startAfresh}
              />
            </div>
          </section>
        )}
        <small>{t`Parlour keeps your things on its server, and deletes them ${days} days after your last visit.`}</small>
      </main>
    </>
  );
}

/** A code for the other device, until that has joined. */
function LinkCode({ close }: { close(): void }): VNode {
  const { answer: link, error } = useFetched(player.link, () => CODE_SHOWN_MS);
  const [before] = useState(() => me.peek()?.devices.length ?? 1);
  const devices = useMe(() => PAUSE_MS).answer?.devices ?? [];
  const { origin } = linkOrigin();
  const place = `${new URL(origin).host}/join`;
  if (devices.length > before) {
    return (
      <>
        <p role="status">{t`Done. Your other device has joined.`}</p>
        <Button kind="button primary" onClick={close}>{t`Done`}</Button>
      </>
    );
  }
  if (!link || error) return <Unanswered error={error} />;
  return (
    <>
      <p>{t`Open this on your other device. Keep it private: whoever uses it can be you.`}</p>
      <Share label={t`Private link`} url={`${origin}/join#${link.code}`} />
      <p>{t`Or go to ${place} there, and type:`}</p>
      <b class="device-code" translate={false}>
        {inGroups(link.code)}
      </b>
    </>
  );
}

function SpareKey({ hasSpare }: { hasSpare: boolean }): VNode {
  const requester = useRequester();
  const [code, setCode] = useState<string>();
  const origin = serverInfo.value ? lastingOrigin(location.origin, serverInfo.value) : location.origin;
  const make = async (): Promise<void> => {
    setCode((await requester.attempt(player.link({ spare: true })))?.code);
    await loadMe();
  };
  if (!code) {
    return (
      <>
        {hasSpare && (
          <p class="note">{t`You already have a spare key. It stops working when you make a new one.`}</p>
        )}
        <Problem text={requester.problem.value} />
        <Button kind="button primary" resting={requester.isBusy} onClick={make}>{t`Make a spare key`}</Button>
      </>
    );
  }
  const [key, place] = [inGroups(code), `${origin}/join`];
  const text = t`Your spare key for Parlour is ${key}. To use it, go to ${place} and type it in.`;
  return (
    <>
      <b class="device-code" translate={false}>
        {key}
      </b>
      <p>{t`Write it down or save it away from this device. It won't be shown again.`}</p>
      <div class="row">
        <Button
          kind="button primary"
          onClick={() => saveFile(new Blob([text], { type: "text/plain" }), "parlour-key.txt")}
        >{t`Download`}</Button>
        <CopyButton label={t`Copy`} text={text} />
      </div>
    </>
  );
}

function DeviceRow({ device, things }: { device: Device; things: PlayerThings }): VNode {
  const { id, current, addedAt } = device;
  const name = current ? t`This device` : (device.system ?? t`Another device`);
  const date = addedAt && new Date(addedAt).toLocaleDateString(pageLanguage, { dateStyle: "long" });
  const hasWayBack = things.hasSpare || things.devices.length > 1;
  const forgetting = current
    ? {
        title: t`Forget me on this device`,
        detail: hasWayBack
          ? t`This browser starts afresh. Your things stay, and your other devices or your spare key still open them.`
          : t`This is your only device, and you have no spare key. You will lose your rooms, lists, results and scores for good.`,
        yes: t`Yes, forget me`,
        onDone: startAfresh,
      }
    : {
        title: t`Forget ${name}`,
        label: t`Forget`,
        detail: t`That device will no longer open your rooms, lists or results. You lose nothing.`,
        yes: t`Yes, forget it`,
        onDone: loadMe,
      };
  return (
    <li>
      <span>
        <b>{name}</b> <small>{date && t`Added on ${date}`}</small>
      </span>
      <ConfirmRequest
        {...forgetting}
        kind="quiet"
        no={t`No, go back`}
        request={() => player.forgetDevice(id)}
      />
    </li>
  );
}

/** Clears what the browser still holds of the player, and opens Parlour as someone new. */
function startAfresh(): void {
  deleteOldKeys();
  for (const key of storedKeys("draft:")) withStorage((storage) => storage.removeItem(key));
  withStorage(() => sessionStorage.clear());
  tellOtherTabs();
  location.replace("/");
}
