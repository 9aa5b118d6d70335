import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { isTemporary } from "../../retry.ts";
import { Button } from "../ui/button.tsx";
import { Problem, Switch } from "../ui/fields.tsx";
import { pinned } from "../ui/router.tsx";
import { remembered } from "../ui/storage.ts";
import { player } from "./me.ts";
import { type Requester, useRequester } from "./requests.tsx";
import { serverInfo } from "./server.ts";

/** "on" or "off", or empty until this browser has answered the offer. */
const choice = remembered("notices");

/** Plain HTTP and an iPhone's Safari tab have no push, and a guest at this device gets none. */
function canPush(): boolean {
  const { as, token } = pinned();
  const isSupported = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  return isSupported && Notification.permission !== "denied" && !as && !token && !!serverInfo.value?.pushKey;
}

function isOn(): boolean {
  return choice.value === "on" && canPush() && Notification.permission === "granted";
}

/** Whether `PushOffer` is asking. */
export function isOfferingPush(): boolean {
  return canPush() && choice.value !== "off" && !isOn();
}

async function browserSubscription(): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: serverInfo.value?.pushKey };
  // A subscription that was made with another data folder's key stands in the way of a new one.
  return pushManager.subscribe(options).catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/** Push stays on through an outage, and is turned off after any other failure. */
async function subscribe(): Promise<Reply<object>> {
  const subscription = await browserSubscription().catch(() => undefined);
  const reply = subscription
    ? await player.subscribe(subscription.toJSON())
    : new Refusal("not_allowed", "no_push", "");
  if (reply.ok || !isTemporary(reply.error)) choice.value = reply.ok ? "on" : "off";
  return reply;
}

async function turnOn(requester: Requester): Promise<void> {
  if (requester.isBusy) return;
  if ((await Notification.requestPermission()) === "granted") await requester.attempt(subscribe());
  else choice.value = "off";
}

async function turnOff(requester: Requester): Promise<void> {
  if (await requester.attempt(player.unsubscribe())) choice.value = "off";
}

/** For a player who is waiting on a friend: offers notices until it is answered, and then says if they are on. */
export function PushOffer({ requester }: { requester: Requester }): VNode | null {
  const on = isOn();
  // The page's language may have changed since, or the browser's subscription.
  useEffect(() => void (on && subscribe()), [on]);
  if (on) return <Button kind="quiet" onClick={() => turnOff(requester)}>{t`Turn notices off`}</Button>;
  if (!isOfferingPush()) return null;
  const decline = (): void => {
    choice.value = "off";
  };
  return (
    <>
      <Button
        resting={requester.isBusy}
        onClick={() => turnOn(requester)}
      >{t`Tell me when it's my move`}</Button>
      <Button kind="quiet" onClick={decline}>{t`No, thanks`}</Button>
    </>
  );
}

export function PushSwitch(): VNode | null {
  const requester = useRequester();
  if (!canPush()) return null;
  return (
    <section class="card stack">
      <Switch
        label={t`Tell me when it's my move`}
        detail={t`A notice comes to this device, even with Parlour closed.`}
        on={isOn()}
        onChange={(on) => (on ? turnOn(requester) : turnOff(requester))}
      />
      <Problem text={requester.problem.value} />
    </section>
  );
}
