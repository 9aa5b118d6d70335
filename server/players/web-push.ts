// One message to a push service: encrypted for the device (RFC 8291), and signed by this server (RFC 8292).

import { createECDH, createPrivateKey, ECDH, generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import { encrypt } from "http_ece";
import { z } from "zod";
import { storedSecret } from "../secrets.ts";
import type { Records } from "../store/records.ts";
import type { Subscription } from "./records.ts";

const CURVE = "prime256v1";

/** The browsers' own services. An endpoint is a visitor's text, so no other host is ever called. */
const SERVICES = [
  /^fcm\.googleapis\.com$/,
  /\.push\.services\.mozilla\.com$/,
  /\.push\.apple\.com$/,
  /\.notify\.windows\.com$/,
];

const ANSWER_WITHIN_MS = 10_000;
const SIGNATURE_LIFE_SECONDS = 12 * 3_600;

/** A phone that is off gets its notice for as long as the move can wait unclaimed. */
const KEPT_SECONDS = 3 * 24 * 3_600;

const jwkSchema = z.object({ kty: z.string(), crv: z.string(), x: z.string(), y: z.string(), d: z.string() });

export interface PushKeys {
  publicKey: string;
  privateKey: KeyObject;
}

/** The JSON of a browser's `PushSubscription`. */
export const pushSubscriptionSchema = z.object({
  endpoint: z.url().max(2_048),
  keys: z.object({
    p256dh: z.string().max(100).refine(isOnCurve, "must be a P-256 public key"),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, "must be 16 bytes in base64url"),
  }),
});

/** Names the service that an endpoint belongs to, if it is one that may be called. */
export function serviceOf(endpoint: string, ownOrigin: string | undefined): string | undefined {
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return undefined;
  if (origin === ownOrigin) return origin;
  return protocol === "https:" ? SERVICES.find((pattern) => pattern.test(host))?.source : undefined;
}

/** The server's keys. Every subscription is bound to them for life. */
export async function loadKeys(records: Records): Promise<PushKeys> {
  const stored = await storedSecret(records, "server:push", "vapid", () =>
    JSON.stringify(generateKeyPairSync("ec", { namedCurve: CURVE }).privateKey.export({ format: "jwk" })),
  );
  const key = jwkSchema.parse(JSON.parse(stored));
  const point = [Buffer.of(4), Buffer.from(key.x, "base64url"), Buffer.from(key.y, "base64url")];
  return {
    publicKey: Buffer.concat(point).toString("base64url"),
    privateKey: createPrivateKey({ key, format: "jwk" }),
  };
}

/** Resolves with the service's answer, or undefined if none came. A message replaces an undelivered one of its `topic`. */
export async function post(
  { endpoint, keys, site }: Subscription,
  { text, topic, sentAt }: { text: string; topic: string; sentAt: number },
  { publicKey, privateKey }: PushKeys,
  signal: AbortSignal,
): Promise<Response | undefined> {
  const claims = {
    aud: new URL(endpoint).origin,
    exp: Math.floor(sentAt / 1_000) + SIGNATURE_LIFE_SECONDS,
    sub: site,
  };
  const signed = [{ typ: "JWT", alg: "ES256" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  const signature = sign("sha256", Buffer.from(signed), { key: privateKey, dsaEncoding: "ieee-p1363" });
  const sender = createECDH(CURVE);
  sender.generateKeys();
  const body = encrypt(Buffer.from(text), {
    version: "aes128gcm",
    privateKey: sender,
    dh: keys.p256dh,
    authSecret: keys.auth,
  });
  const response = await fetch(endpoint, {
    method: "POST",
    headers: {
      authorization: `vapid t=${signed}.${signature.toString("base64url")}, k=${publicKey}`,
      "content-encoding": "aes128gcm",
      "content-type": "application/octet-stream",
      ttl: String(KEPT_SECONDS),
      topic,
    },
    body: new Uint8Array(body),
    redirect: "manual",
    signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]),
  }).catch(() => undefined);
  await response?.body?.cancel().catch(() => {});
  return response;
}

function isOnCurve(key: string): boolean {
  try {
    return ECDH.convertKey(Buffer.from(key, "base64url"), CURVE).length === 65;
  } catch {
    return false;
  }
}
