import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { VISITOR_HEADER } from "../../shared/protocol/http.ts";
import type { Log } from "../log.ts";
import type { Asker } from "../quota.ts";
import type { Settings } from "../settings.ts";

const PROXY_HEADERS = ["x-forwarded-for", "forwarded", "x-real-ip"];

/** Tells where a request comes from. Express and socket.io both ask here. */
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

  /** A page names itself in a header, so that it is not charged for its neighbours. All that do not share one name. */
  askerOf(request: IncomingMessage): Asker {
    return { address: this.addressOf(request), player: firstOf(request, VISITOR_HEADER)?.slice(0, 32) ?? "" };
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

function firstOf(request: IncomingMessage, header: string): string | undefined {
  return request.headers[header]?.toString().split(",")[0]?.trim();
}
