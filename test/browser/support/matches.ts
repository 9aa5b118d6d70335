import { expect } from "@playwright/test";
import { button, invite, join, stage } from "./actions.ts";

/** Ada and Ben in a match, and Cleo watching it, each in a browser of their own. */
export async function threePages(visitor, url, game, options) {
  const [ada, ben, cleo] = await Promise.all([visitor(options), visitor(options), visitor(options)]);
  const link = await invite(ada, url, game);
  await join(ben, link);
  await cleo.goto(`${link}/watch`);
  await expect(stage(cleo)).toBeVisible();
  return { ada, ben, cleo, link };
}

/** Two pages throw, and both show the reveal. */
export async function bothThrow(first, own, second, theirs) {
  await button(first, own).click();
  await expect(button(first, own)).toHaveAttribute("aria-pressed", "true");
  await button(second, theirs).click();
  await expect(button(first, own).and(first.locator("[aria-pressed=true]"))).toHaveCount(0);
}

/**
 * Stands between a page and its WebSockets. `rewrite` edits what the server sends, and while `isCut` is set,
 * sockets neither deliver nor close, as on a network that has silently gone. What the page sends waits for `gate`.
 */
export async function tapWire(page) {
  const wire = { isCut: false, rewrite: (frame) => frame, received: [], gate: Promise.resolve() };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    let isDead = false;
    const unlessDead = (act) => (message) => {
      isDead ||= wire.isCut;
      if (!isDead) act(message);
    };
    socket.onMessage(unlessDead((frame) => wire.gate.then(() => server.send(frame))));
    socket.onClose(unlessDead(() => server.close()));
    server.onClose(unlessDead(() => socket.close()));
    server.onMessage(
      unlessDead((frame) => {
        wire.received.push(frame);
        socket.send(wire.rewrite(frame));
      }),
    );
  });
  return wire;
}
