import { nanoid } from "nanoid";
import { describe, expect, onTestFinished, test } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { startPushService } from "../support/push-service.ts";
import { connectTo, serve, startMatch } from "../support/server.ts";
import { BOTH_STORES } from "../support/stores.ts";
import { walkOff } from "../support/time.ts";

const MOVE = "It's your move against Ben";
const ENDED = "Your match with Ben has ended";

async function api({ url }, { token }, method, path, body, language = "en") {
  const headers = { authorization: `Bearer ${token}`, "accept-language": language };
  return (await fetch(`${url}/api${path}`, { method, headers, body: body && JSON.stringify(body) })).json();
}

const keyOf = async (server) => (await api(server, {}, "GET", "/info")).pushKey;
const devicesOf = async (server, player) => (await api(server, player, "GET", "/me")).devices;

async function pushService() {
  const service = await startPushService();
  onTestFinished(service.close);
  return service;
}

/** Ada has thrown and closed her page, and her phone gives these answers. */
async function adaAway(...answers) {
  const [service, clock] = [await pushService(), new ManualClock()];
  const server = await serve({ pushOrigin: service.origin }, { clock });
  const { ada, ben, code } = await startMatch(server);
  const phone = service.subscribe(...answers);
  await api(server, ada, "POST", "/me/push", phone.subscription);
  await ada.move({ throw: "rock" });
  await walkOff(ada, ben);
  return { service, clock, server, ada, ben, code, phone };
}

describe.each(BOTH_STORES)("%s", (_name, start) => {
  test("each event gives one signed notice, in the device's language, only while no page is open", async () => {
    const service = await pushService();
    const [one, other] = await start({ pushOrigin: service.origin });
    const [pushKey, sameKey] = await Promise.all([keyOf(one), keyOf(other)]);
    expect(sameKey).toBe(pushKey);
    const [ada, ben] = [await connectTo(one), await connectTo(other)];
    const [phone, bens] = [service.subscribe(), service.subscribe()];
    await api(one, ada, "POST", "/me/push", phone.subscription, "de");
    await api(other, ben, "POST", "/me/push", bens.subscription);
    const { code } = await ada.must("room:create", { game: "hangman", options: { rounds: 1 } });
    await ada.move({ word: "damson" });
    await ben.must("room:watch", { room: code });
    await walkOff(ada, ben);

    await ben.must("room:join", { name: "Ben" });
    await phone.gets(1);
    await ben.move({ guess: "damson" });
    await ben.move({ word: "medlar" });
    await phone.gets(2);
    await ben.move({ withdraw: true });
    await ben.move({ word: "quince" });
    await ben.must("room:chat", { text: "Hurry" });
    await ben.must("room:resign");
    await phone.gets(3);
    for (let count = 0; count < 3; count++) {
      await ben.must("room:rematch");
      await ben.must("room:propose", { game: "rps" });
    }
    await phone.gets(4);
    const back = await connectTo(one, { token: ada.token });
    await back.must("room:watch", { room: code });
    await back.must("room:accept", { proposal: back.room.proposal.id });
    await Promise.all([one.close(), other.close()]);

    expect(phone.received.map(({ title }) => title)).toEqual([
      "Ben ist deinem Spiel beigetreten",
      "Du bist gegen Ben am Zug",
      "Deine Partie gegen Ben ist zu Ende",
      "Ben möchte noch einmal spielen",
    ]);
    expect(phone.received[0]).toMatchObject({
      url: `/r/${code}`,
      key: pushKey,
      claims: { aud: service.origin, sub: expect.stringMatching(/^https:/) },
      headers: { "content-encoding": "aes128gcm", topic: code },
    });
    expect(JSON.stringify(phone.received)).not.toMatch(new RegExp(`damson|medlar|quince|Hurry|${ada.token}`));
    expect(bens.received).toEqual([]);
  });
});

test("a restart keeps the key and the subscription, and repeats no notice", async () => {
  const { service, server, ben, code, phone } = await adaAway();
  await ben.move({ throw: "paper" });
  await server.close();
  const again = await serve({ pushOrigin: service.origin, dataDir: server.dataDir });
  const back = await connectTo(again, { token: ben.token });
  await back.must("room:watch", { room: code });
  await back.move({ throw: "paper" });
  await back.must("room:resign");
  expect(await phone.gets(2)).toEqual([MOVE, ENDED]);
  expect(phone.received[0].key).toBe(await keyOf(again));
});

test("a seat taken on an old phone is told on the new one, and the forgotten phone hears nothing", async () => {
  const { service, server, ada, ben, phone } = await adaAway();
  const [successor, newPhone] = [{ token: nanoid() }, service.subscribe()];
  await api(server, successor, "POST", "/me/push", newPhone.subscription);
  await api(server, ada, "POST", "/me/join", await api(server, successor, "POST", "/me/link"));
  const old = (await devicesOf(server, successor)).find(({ current }) => !current);
  expect(JSON.stringify(old)).not.toContain(service.origin);
  await api(server, successor, "DELETE", `/me/devices/${old.id}`);
  await ben.move({ throw: "paper" });
  await server.close();
  expect([await newPhone.gets(1), phone.received]).toEqual([[MOVE], []]);
});

test("a player can turn notices off", async () => {
  const { server, ada, ben, phone } = await adaAway();
  await api(server, ada, "DELETE", "/me/push");
  await ben.move({ throw: "paper" });
  await server.close();
  expect(phone.received).toEqual([]);
});

test("a subscription that is gone is dropped", async () => {
  const { server, ada, ben } = await adaAway({ status: 410 });
  expect(await devicesOf(server, ada)).toMatchObject([{ hasPush: true }]);
  await ben.move({ throw: "paper" });
  await expect.poll(async () => (await devicesOf(server, ada))[0].hasPush).toBeUndefined();
});

test("after a 429 nothing is sent until the time that it names, and then only the latest", async () => {
  const { clock, server, ben, phone } = await adaAway({ status: 429, headers: { "retry-after": "120" } });
  const refusedAt = clock.now();
  await ben.move({ throw: "paper" });
  await phone.gets(1);
  // The answer has been taken in once a timer is set for it.
  await expect.poll(() => clock.hasTimerAt(refusedAt + 120_000)).toBe(true);
  await ben.must("room:resign");
  clock.advance(119_000);
  await ben.must("room:chat", { text: "Sorry" });
  clock.advance(1_000);
  await phone.gets(2);
  await server.close();
  expect(await phone.gets(2)).toEqual([MOVE, ENDED]);
  expect(phone.received[1].claims.exp - phone.received[0].claims.exp).toBe(120);
});

test("a service that never answers holds up no move and no later notice", async () => {
  const { ben, phone } = await adaAway("never");
  await ben.move({ throw: "paper" });
  await phone.gets(1);
  await ben.must("room:resign");
  expect(await phone.gets(2)).toEqual([MOVE, ENDED]);
});

test("a redirect is not followed", async () => {
  const { service, server, ben, phone } = await adaAway();
  const elsewhere = service.subscribe();
  phone.answers.push({ status: 307, headers: { location: elsewhere.subscription.endpoint } });
  await ben.move({ throw: "paper" });
  await server.close();
  expect([phone.received.length, elsewhere.received.length]).toEqual([1, 0]);
});

// The player sits in no room, so nothing is ever sent to these.
test.each([
  ["https://fcm.googleapis.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://db5p.notify.windows.com/w/?token=a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://fcm.googleapis.com.example.invalid/a", false],
  ["https://fcm.googleapis.com@example.invalid/a", false],
  ["https://example.invalid/.push.apple.com", false],
  ["own", false],
])("without --push-origin, whether the endpoint %s is taken is %s", async (endpoint, isTaken) => {
  const { subscription } = (await pushService()).subscribe();
  const body = endpoint === "own" ? subscription : { ...subscription, endpoint };
  const answer = await api(await serve(), { token: nanoid() }, "POST", "/me/push", body);
  expect(answer.error?.code).toBe(isTaken ? undefined : "invalid");
});

test("a key that is no key is refused, and --no-push takes no subscription", async () => {
  const service = await pushService();
  const [{ subscription }, player] = [service.subscribe(), { token: nanoid() }];
  const broken = { ...subscription, keys: { ...subscription.keys, p256dh: "B".repeat(87) } };
  const server = await serve({ pushOrigin: service.origin });
  expect((await api(server, player, "POST", "/me/push", broken)).error.code).toBe("invalid");
  const silent = await serve({ pushOrigin: service.origin, push: false });
  expect(await keyOf(silent)).toBeNull();
  expect((await api(silent, player, "POST", "/me/push", subscription)).error.reason).toBe("no_push");
});
