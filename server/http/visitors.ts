import type { IncomingMessage } from "node:http";
import { parse as parseQuery } from "node:querystring";
import { parse as parseCookies } from "cookie";
import type { Request, Response } from "express";
import ipaddr from "ipaddr.js";
import { nanoid } from "nanoid";
import proxyAddr from "proxy-addr";
import { asPageLanguage, LANGUAGE_COOKIE, type PageLanguage } from "../../shared/languages.ts";
import { VISITOR_HEADER } from "../../shared/protocol/http.ts";
import { PASS_LENGTH, TOKEN_PATTERN } from "../../shared/protocol/identifiers.ts";
import { AS_HEADER, BROWSER_HEADER, type Credentials } from "../../shared/protocol/player.ts";
import { HOUR_MS } from "../../shared/time.ts";
import type { Log } from "../log.ts";
import { PLAYER_LIFE_MS } from "../players/records.ts";
import type { Asker } from "../quota.ts";
import { digest } from "../secrets.ts";
import type { Settings } from "../settings.ts";

const PROXY_HEADERS = ["x-forwarded-for", "forwarded", "x-real-ip"];

/** Servers on one computer share their cookies whatever their ports, so none ever replaces it. */
const DEVICE_COOKIE = { name: "parlour-device", lifeMs: PLAYER_LIFE_MS };

const PASS_COOKIE = { name: "parlour-pass", lifeMs: 12 * HOUR_MS };

/** Who sent a request, and what they showed. None of it has been checked against the store. */
export interface Visitor extends Asker {
  /** The digest of the token or key in their `Authorization`, or in their socket's handshake. */
  readonly bearer: string | undefined;
  /** The digest of their browser's token, or else the bearer. */
  readonly device: string | undefined;
  /** The identity that they ask to act as. */
  readonly as: string | undefined;
  /** From the link that they came by. */
  readonly pass: string | undefined;
}

/** Tells who a request comes from. Express and socket.io both ask here. */
export class Visitors {
  readonly #settings: Settings;
  readonly #log: Log;
  #hasWarned = false;

  constructor(settings: Settings, log: Log) {
    this.#settings = settings;
    this.#log = log;
  }

  /** What limits are counted against: an IPv4 address, or an IPv6 network, since one home has a whole /64. */
  addressOf(request: IncomingMessage): string {
    const { localAddress, remoteAddress } = request.socket;
    // The tunnel comes from this computer. Any other request came direct, so its headers are not trusted.
    const isTunnelled = this.#settings.tunnel && remoteAddress === localAddress;
    const trustProxy = isTunnelled ? 1 : this.#settings.trustProxy;
    if (trustProxy === 0 && !this.#hasWarned && PROXY_HEADERS.some((name) => name in request.headers)) {
      this.#hasWarned = true;
      this.#log.warn(
        "A proxy seems to stand in front, so all players share one address's limits: set --trust-proxy 1",
      );
    }
    // Hops are counted from the right, where no visitor can forge them. Some proxies add a port.
    const claimed = (proxyAddr(request, (_address, hop) => hop < trustProxy) ?? "").replace(
      /^\[?([\d.]+|.+(?=\]))\]?:\d+$/,
      "$1",
    );
    if (!ipaddr.isValid(claimed)) return "unknown";
    const address = ipaddr.process(claimed);
    return address.kind() === "ipv4" ? address.toString() : address.toByteArray().slice(0, 8).join(".");
  }

  /**
   * The one place that reads a request's credentials. A socket gives those of its handshake, and its share of the
   * limits is its device's. Over HTTP the share is named by a header, and all who send none have one between them.
   */
  askerOf(request: IncomingMessage, handshake?: Credentials): Visitor {
    const secret = handshake?.token ?? /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const bearer = secret && digest(secret);
    const pagesToken = handshake ? handshake.browser && handshake.token : firstOf(request, BROWSER_HEADER);
    const token = pagesToken ? (tokenInCookie(request) ?? pagesToken) : secret;
    const device = token && TOKEN_PATTERN.test(token) ? digest(token) : undefined;
    return {
      address: this.addressOf(request),
      player: (handshake ? device : firstOf(request, VISITOR_HEADER)?.slice(0, 32)) ?? "",
      bearer,
      device,
      as: handshake ? handshake.as : firstOf(request, AS_HEADER),
      pass: passInAddress(request) ?? parseCookies(request.headers.cookie ?? "")[PASS_COOKIE.name],
    };
  }

  /** The address of the page as the visitor sees it, for links in its preview. */
  originOf(request: IncomingMessage): string {
    const protocol = firstOf(request, "x-forwarded-proto") === "https" ? "https" : "http";
    return (
      this.#settings.publicUrl ??
      `${protocol}://${firstOf(request, "x-forwarded-host") ?? request.headers.host}`
    );
  }

  /**
   * Whether another site's page made this request. A terminal sends no Origin, and a page cannot set
   * a header on a request to another site unless that site agrees, which Parlour never does. So trusting
   * X-Forwarded-Host and the visitor's header lets any proxy work with no flag, and gives a forger nothing.
   */
  isForeign(request: IncomingMessage): boolean {
    if (VISITOR_HEADER in request.headers || !this.#namesAnotherSite(request)) return false;
    this.#log.warn(
      "A page of another site was refused. If it was Parlour's own, have the proxy pass on the Host header",
    );
    return true;
  }

  #namesAnotherSite(request: IncomingMessage): boolean {
    const { origin, host, "sec-fetch-site": site } = request.headers;
    if (origin === undefined) return site === "cross-site" || site === "same-site";
    if (site === "same-origin" || origin === this.#settings.publicUrl) return false;
    if (!URL.canParse(origin)) return true;
    const page = new URL(origin);
    // A proxy may pass on the host's name without its port.
    const isProxied = PROXY_HEADERS.some((name) => name in request.headers);
    const names = isProxied ? [page.host, page.hostname] : [page.host];
    return ![host, firstOf(request, "x-forwarded-host")].some(
      (name) => name && names.includes(name.toLowerCase()),
    );
  }
}

/** The language that the visitor chose, or else the first of their browser's that the page has. */
export function languageOf(request: Request, response: Response): PageLanguage | undefined {
  response.vary("accept-language").vary("cookie");
  const { name, lifeSeconds } = LANGUAGE_COOKIE;
  const chosen = asPageLanguage(parseCookies(request.headers.cookie ?? "")[name]);
  if (!chosen)
    return request
      .acceptsLanguages()
      .map((tag) => asPageLanguage(tag.toLowerCase().split("-")[0]))
      .find(Boolean);
  // Safari would drop it after a week, unless a server has set it.
  response.cookie(name, chosen, { maxAge: lifeSeconds * 1000, sameSite: "lax" });
  return chosen;
}

/** Moves a link's pass into a cookie, so that the page's socket and requests carry it. */
export function rememberPass(request: Request, response: Response): void {
  const { name, lifeMs } = PASS_COOKIE;
  const pass = passInAddress(request);
  if (pass) response.cookie(name, pass, { maxAge: lifeMs, httpOnly: true, sameSite: "lax" });
}

/** Gives a browser its token, or keeps the one that it has for longer. Returns its device, if it had one. */
export function rememberDevice(request: Request, response: Response): string | undefined {
  const known = tokenInCookie(request);
  // Another site's form or image arrives without the cookie, and must not get it replaced.
  const isVisit = request.method === "GET" && (request.get("sec-fetch-dest") ?? "document") === "document";
  const secure = firstOf(request, "x-forwarded-proto") === "https";
  const { name, lifeMs } = DEVICE_COOKIE;
  if (isVisit)
    response.cookie(name, known ?? nanoid(32), { maxAge: lifeMs, httpOnly: true, sameSite: "lax", secure });
  return known && digest(known);
}

/** If a browser now sends a cookie: the device that its page's own token stood for while it sent none. */
export function deviceWithoutCookie(request: IncomingMessage): string | undefined {
  const token = firstOf(request, BROWSER_HEADER);
  return token && tokenInCookie(request) && TOKEN_PATTERN.test(token) ? digest(token) : undefined;
}

function tokenInCookie(request: IncomingMessage): string | undefined {
  const token = parseCookies(request.headers.cookie ?? "")[DEVICE_COOKIE.name];
  return token && TOKEN_PATTERN.test(token) ? token : undefined;
}

function passInAddress({ url = "" }: IncomingMessage): string | undefined {
  const { pass } = parseQuery(url.split("?")[1] ?? "");
  return typeof pass === "string" && pass.length === PASS_LENGTH ? pass : undefined;
}

function firstOf(request: IncomingMessage, header: string): string | undefined {
  return request.headers[header]?.toString().split(",")[0]?.trim();
}
