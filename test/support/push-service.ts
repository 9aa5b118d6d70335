import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const fromBase64 = (text) => Buffer.from(text, "base64url");

/** Stands in for a browser's push service, on loopback. It checks each signature, and decrypts each message. */
export async function startPushService() {
  const devices = new Map();
  const events = new EventEmitter();
  const server = createServer(async (request, response) => {
    const device = devices.get(request.url);
    const { key, claims } = checkSignature(request.headers.authorization);
    const message = JSON.parse(decrypt(await buffer(request), device));
    const answer = device.answers.shift() ?? { status: 201 };
    device.received.push({ ...message, key, claims, headers: request.headers });
    if (answer !== "never") response.writeHead(answer.status, answer.headers).end();
    events.emit(request.url);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** `answers` are given in turn, and then 201. Each is `{ status, headers? }` or "never". */
  const subscribe = (...answers) => {
    const [path, ecdh, auth] = [`/${devices.size}`, createECDH("prime256v1"), randomBytes(16)];
    const keys = { p256dh: ecdh.generateKeys().toString("base64url"), auth: auth.toString("base64url") };
    const device = {
      subscription: { endpoint: origin + path, expirationTime: null, keys },
      ecdh,
      auth,
      answers,
      received: [],
      /** Resolves with the titles of all that it has received, once there are this many. */
      async gets(count) {
        while (device.received.length < count) await new Promise((resolve) => events.once(path, resolve));
        return device.received.map(({ title }) => title);
      },
    };
    devices.set(path, device);
    return device;
  };
  return { origin, subscribe, close: () => server.close().closeAllConnections() };
}

/** RFC 8292. */
function checkSignature(authorization) {
  const [, head, body, signature, key] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(
    authorization,
  );
  const [x, y] = [1, 33].map((start) => fromBase64(key).toString("base64url", start, start + 32));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signer = { key: publicKey, dsaEncoding: "ieee-p1363" };
  if (!verify("sha256", Buffer.from(`${head}.${body}`), signer, fromBase64(signature)))
    throw new Error("A notice has a wrong signature.");
  return { key, claims: JSON.parse(fromBase64(body)) };
}

/** RFC 8291, worked here so that the check shares no code with the server. */
function decrypt(body, { ecdh, auth }) {
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), ecdh.getPublicKey(), sender]);
  const secret = derive(ecdh.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}
