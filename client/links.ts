import type { ServerInfo } from "../shared/protocol/http.ts";
import { CODE_PATTERN, TOKEN_PATTERN } from "../shared/protocol/identifiers.ts";

/** What a link to a room says. */
export interface RoomLink {
  origin: string;
  code: string;
  /** The spectators' page. */
  watch?: boolean | undefined;
  /** The page for a shared screen. */
  screen?: boolean | undefined;
  /** The shared screen does not show how to join. */
  hidesCode?: boolean | undefined;
  /** Opens a locked room's free seat. */
  key?: string | undefined;
  /** Shows the server that the code was given, not guessed. */
  pass?: string | undefined;
  /** The match that a spectator has come to see. */
  match?: number | undefined;
  /** Carries a player's own seat to another device. */
  token?: string | undefined;
}

/** Without an origin, it is a path within Parlour. */
export function formatLink(link: Partial<RoomLink> & { code: string }): string {
  const { origin = "", code, watch, screen, hidesCode, key, pass, match, token } = link;
  if (screen) return `${origin}/r/${code}/screen${queryOf({ code: hidesCode ? "hidden" : undefined, pass })}`;
  return `${origin}/r/${code}${watch ? "/watch" : ""}${queryOf({ key, pass, match })}${token ? `#${token}` : ""}`;
}

function queryOf(fields: Record<string, string | number | undefined>): string {
  const query = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  return query.length > 0 ? `?${new URLSearchParams(query)}` : "";
}

/** The room that a link points at, if it points at one. */
export function parseLink(link: string): RoomLink | undefined {
  try {
    const url = new URL(link);
    const [, code = "", page] = /^\/r\/([^/]+)(\/watch|\/screen)?\/?$/.exec(url.pathname) ?? [];
    if (!CODE_PATTERN.test(code) || !/^https?:$/.test(url.protocol)) return undefined;
    const token = url.hash.slice(1);
    return {
      origin: url.origin,
      code: code.toUpperCase(),
      watch: page !== undefined,
      screen: page === "/screen" || undefined,
      hidesCode: url.searchParams.get("code") === "hidden" || undefined,
      key: url.searchParams.get("key") ?? undefined,
      pass: url.searchParams.get("pass") ?? undefined,
      match: Number(url.searchParams.get("match")) || undefined,
      token: TOKEN_PATTERN.test(token) ? token : undefined,
    };
  } catch {
    return undefined;
  }
}

/** A code for joining devices, as it is shown: in groups that can be read out. */
export function inGroups(code: string): string {
  return code.replace(code.length % 5 === 0 ? /.{5}(?=.)/g : /.{4}(?=.)/g, "$&-");
}

/** Such a code, from the code itself or its link. */
export function deviceCodeIn(text: string): string {
  return text.slice(text.lastIndexOf("#") + 1).trim();
}

type Addresses = Pick<ServerInfo, "publicUrl" | "networkUrl">;

/** Whether this is the address of `--tunnel`, which is different each time the server starts. */
export function isTunnel(origin: string): boolean {
  return new URL(origin).hostname.endsWith(".trycloudflare.com");
}

/** The address for a link that is kept for later. It is a tunnel's only if no other is known. */
export function lastingOrigin(origin: string, { publicUrl, networkUrl }: Addresses): string {
  if (publicUrl && !isTunnel(publicUrl)) return publicUrl;
  return isTunnel(origin) || isLoopback(origin) ? (networkUrl ?? origin) : origin;
}

function isLoopback(origin: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(origin).hostname);
}

/** The address for links that other people will open, or null if only this computer can reach the server. */
export function sharedOrigin(origin: string, info: Addresses): string | null {
  return info.publicUrl ?? (isLoopback(origin) ? info.networkUrl : origin);
}
