import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { expect } from "@playwright/test";
import { NGINX, startNginx } from "../support/proxies.ts";
import {
  button,
  card,
  chooseOptions,
  enterCode,
  heading,
  invite,
  join,
  RPS,
  stage,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { bothThrow } from "./support/matches.ts";

const BUDGET_BYTES = 60_000;

const onLocalNetwork = (url) => url.replace("127.0.0.1", "parlour.test");

/** A proxy that knows nothing of WebSockets, as in some schools and offices. */
async function plainProxy(target) {
  const proxy = createServer((request, response) => {
    if (request.headers.upgrade) return response.writeHead(501).end();
    const { method, headers, url } = request;
    const onward = forward(target + url, { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward.on("error", () => response.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    close: () => proxy.close().closeAllConnections(),
  };
}

test("a whole match is played over plain HTTP, through a proxy that allows only polling", async ({
  page,
  visitor,
  server,
}) => {
  const proxy = await plainProxy(server.url);
  const url = onLocalNetwork(proxy.url);
  try {
    await page.goto(url);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await chooseOptions(page, RPS, { "Points to win": 2 });
    const polled = page.waitForRequest((request) => request.postData()?.includes("room:create"));
    await button(card(page, RPS), "Invite a friend").click();
    await polled;
    const link = await page.getByRole("textbox", { name: "Invite link" }).inputValue();
    expect(link).toContain(`${url}/r/`);
    await expect(page.getByText("this computer only")).toBeHidden();
    const ben = await visitor();
    await join(ben, link);
    await bothThrow(page, "Rock", ben, "Scissors");
    await bothThrow(page, "Paper", ben, "Rock");
    await expect(stage(ben)).toContainText("Player 1 wins Final score 2–0");
  } finally {
    proxy.close();
  }
});

test("behind a bare nginx a list is read and a game starts, and under a path the page says what is wrong", async ({
  page,
  server,
}) => {
  test.skip(!NGINX, "nginx is not installed.");
  const nginx = await startNginx(
    (port) => `
      server { listen 127.0.0.1:${port}; server_name parlour.test; location / { proxy_pass ${server.url}; } }
      server { listen 127.0.0.1:${port}; server_name 127.0.0.1; location /games/ { proxy_pass ${server.url}/; } }`,
  );
  const url = `http://127.0.0.1:${nginx.port}`;
  const advice = page.getByText("needs a host name of its own");
  try {
    await page.goto(`${onLocalNetwork(url)}/lists`);
    await page.getByLabel("Words, one on each line").fill("plum\npear");
    await button(page, "Read the list").click();
    await expect(page.locator(".row-word").first()).toHaveValue("plum");
    await invite(page, onLocalNetwork(url));
    await expect(advice).toBeHidden();

    await page.goto(`${url}/games/`);
    await expect(advice).toBeVisible();
  } finally {
    await nginx.close();
  }
});

test('on plain HTTP, "Copied" shows only when it was, and seals are still checked', async ({
  page,
  server,
}) => {
  const link = await invite(page, onLocalNetwork(server.url));
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  await page.goto(onLocalNetwork(server.url));
  await button(page, "I have a code").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByLabel("Room code")).toHaveValue(link);
  await button(page, "Go").click();

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await button(page, "Copy link").click();
  await expect(page.getByLabel("This browser would not copy")).toHaveValue(link);
  await expect(button(page, "Copied")).toBeHidden();
  await button(page, "Play the computer").click();
  await button(page, /^Normal/).click();
  await button(page, "Rock").click();
  await expect(page.locator(".rounds li")).toHaveCount(1);
  await button(page, "The computer has chosen").click();
  await expect(page.getByText("The last round was checked, and it was fair.")).toBeVisible();
});

test("an unshared server's invite has no QR code and says how to share; a shared one's goes to the share sheet", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  const qrCode = page.getByRole("img", { name: "Invite link as a QR code" });
  await invite(page, server.url);
  await expect(page.locator(".share .note")).toHaveText(/this computer only.*--host 0\.0\.0\.0.*--tunnel/);
  await expect(qrCode).toBeHidden();
  const link = await invite(page, onLocalNetwork(server.url));
  await expect(qrCode).toBeVisible();
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url: link });
});

test("a page opened on loopback puts the shared address in its invites", async ({ page, server }) => {
  await page.route("**/api/info", async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, networkUrl: "http://parlour.test:3000" } });
  });
  await invite(page, server.url);
  await expect(page.getByRole("textbox", { name: "Invite link" })).toHaveValue(
    /^http:\/\/parlour\.test:3000\/r\/\w{6}$/,
  );
  await expect(page.getByText("this computer only")).toBeHidden();
});

test("an invite offers its seat before the socket is up, and a tap then counts", async ({
  page,
  server,
  remote,
}) => {
  const { code } = (await remote().create({ game: "rps", name: '"><i>Ada' })).room;
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/socket.io/**", (route) => held.then(() => route.continue()));
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.goto(`${server.url}/r/${code}`);
  await expect(page.getByText('"><i>Ada wants to play')).toBeVisible();
  await button(page, "Join the game").click();
  await expect(button(page, "Joining…")).toBeVisible();
  release();
  await expect(stage(page)).toBeVisible();
});

test("a pasted invite opens here, whichever of the server's addresses it names", async ({
  page,
  server,
  remote,
}) => {
  const { code } = (await remote().create({ game: "rps" })).room;
  for (const query of ["", "?pass=abc", "?key=a%23b"]) {
    await page.goto(server.url);
    await enterCode(page, `${onLocalNetwork(server.url)}/r/${code}${query}`);
    await expect(heading(page, "You're invited")).toBeVisible();
    expect(new URL(page.url())).toMatchObject({ origin: server.url, pathname: `/r/${code}`, hash: "" });
  }
});

/** Plain HTTP gets gzip, which is the larger of the two encodings. HTTPS and loopback get Brotli. */
const INVITES = [
  { game: "rps", encoding: "gzip" },
  { game: "hangman", encoding: "br" },
].flatMap((invite) => ["en", "es", "fr", "de"].map((locale) => ({ ...invite, locale })));

for (const { game, encoding, locale } of INVITES) {
  test(`an invite to ${game} in ${locale} takes at most 60 KB of script and style in ${encoding}, all from here and cached`, async ({
    visitor,
    server,
    remote,
  }) => {
    const page = await visitor({ locale });
    const url = encoding === "gzip" ? onLocalNetwork(server.url) : server.url;
    const requests = [];
    page.on("request", (request) => requests.push(request));
    const { code: room } = (await remote().create({ game })).room;
    await page.goto(`${url}/r/${room}`);
    await page.locator("form .primary").click();
    await expect(page.locator(".controls button").first()).toBeVisible();

    expect(requests.filter((request) => !request.url().startsWith(url))).toEqual([]);
    const policy = (await requests[0].response()).headers()["content-security-policy"];
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toContain("unsafe");
    const code = requests.filter((request) => ["script", "stylesheet"].includes(request.resourceType()));
    expect(code.length).toBeGreaterThan(1);
    let bytes = 0;
    for (const request of code) {
      expect(request.url()).toMatch(/\/assets\/[\w-]+-[\w-]{8}\.(js|css)$/);
      expect((await request.response()).headers()).toMatchObject({
        "content-encoding": encoding,
        "cache-control": expect.stringContaining("immutable"),
      });
      bytes += (await request.sizes()).responseBodySize;
    }
    test.info().annotations.push({ type: "bytes", description: String(bytes) });
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
