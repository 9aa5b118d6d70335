import type { IncomingMessage } from "node:http";
import { parse as parseQuery } from "node:querystring";
import { parse as parseCookies } from "cookie";
import type { Request, Response } from "express";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { VISITOR_HEADER } from "../../shared/protocol/http.ts";
import { PASS_LENGTH } from "../../shared/protocol/identifiers.ts";
import type { Log } from "../log.ts";
import type { Asker } from "../quota.ts";
import { digest } from "../secrets.ts";
import type { Settings } from "../settings.ts";

const PROXY_HEADERS = ["x-forwarded-for", "forwarded", "x-real-ip"];

const PASS_COOKIE = { name: "parlour-pass", lifeMs: 12 * 60 * 60_000 };

/** Who sent a request, and what they showed. None of it has been checked against the store. */
export interface Visitor extends Asker {
  /** The digest of their token or key. */
  readonly bearer: string | undefined;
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
    // The tunnel comes from this computer. Someone on the local network has no proxy to speak for them.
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
   * The one place that reads a request's credentials. A socket gives the `token` of its handshake, and its share of
   * the limits is that token's. Over HTTP the share is named by a header, and all who send none have one between them.
   */
  askerOf(request: IncomingMessage, token?: string): Visitor {
    const secret = token ?? /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const bearer = secret && digest(secret);
    return {
      address: this.addressOf(request),
      player: (token ? bearer : firstOf(request, VISITOR_HEADER)?.slice(0, 32)) ?? "",
      bearer,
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

/** Moves a link's pass into a cookie, so that the page's socket and requests carry it. */
export function rememberPass(request: Request, response: Response): void {
  const { name, lifeMs } = PASS_COOKIE;
  const pass = passInAddress(request);
  if (pass) response.cookie(name, pass, { maxAge: lifeMs, httpOnly: true, sameSite: "lax" });
}

function passInAddress({ url = "" }: IncomingMessage): string | undefined {
  const { pass } = parseQuery(url.split("?")[1] ?? "");
  return typeof pass === "string" && pass.length === PASS_LENGTH ? pass : undefined;
}

function firstOf(request: IncomingMessage, header: string): string | undefined {
  return request.headers[header]?.toString().split(",")[0]?.trim();
}
