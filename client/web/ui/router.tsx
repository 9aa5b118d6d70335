import { signal } from "@preact/signals";
import { nanoid } from "nanoid";
import type { ComponentChildren, VNode } from "preact";
import { isBoolean, isString, isToken, objectOf, optional } from "../../shapes.ts";
import { readStored, store } from "./storage.ts";

/** Who this tab is on one page. The history entry keeps it through reloads, even where storage is blocked. */
export interface Tab {
  /** The tab is one of the player's guests. */
  as?: string | undefined;
  /** The tab is the holder of this token, which came in a link, and not the browser's player. */
  token?: string | undefined;
  /** From a link to a challenge's results. */
  key?: string | undefined;
  /** The place in this room or challenge was taken, or opened, in this tab. */
  isInside?: boolean | undefined;
}

const isTab = objectOf<Tab>({
  as: optional(isString),
  token: optional(isToken),
  key: optional(isString),
  isInside: optional(isBoolean),
});

/** The server goes by this only if the browser sends no cookie. */
export const browserToken: string =
  [readStored("device", isToken), history.state?.browserToken].find(isToken) ?? nanoid();

store("device", browserToken);
pin(pinned());

/** The address being shown. `navigations` rises with every navigation, even to the same address. */
export const address = signal({ url: new URL(location.href), navigations: 0 });

function arrive(): void {
  address.value = { url: new URL(location.href), navigations: address.value.navigations + 1 };
}

addEventListener("popstate", arrive);

/** A path, without a final slash, and its page, which is given what the pattern captured. */
export type Route = [path: RegExp, page: (...captured: string[]) => VNode];

export function currentPage(routes: Route[]): VNode | undefined {
  for (const [path, page] of routes) {
    const match = path.exec(address.value.url.pathname.replace(/\/$/, ""));
    if (match) return page(...match.slice(1));
  }
  return undefined;
}

export interface Navigation {
  /** For a page that only leads on to another, and so must not be gone back to. */
  replace?: boolean;
}

/** Opens one of Parlour's pages. */
export function navigate(path: string, tab?: Tab, { replace }: Navigation = {}): void {
  history[replace ? "replaceState" : "pushState"]({ tab, browserToken }, "", path);
  scrollTo(0, 0);
  arrive();
}

/** Replaces this page's `Tab`, and its address if one is given, without opening it again. */
export function pin(tab: Tab, path?: string): void {
  history.replaceState({ tab, browserToken }, "", path);
}

export function pinned(): Tab {
  // Up to format 2, a tab kept one token or key.
  const { state } = history;
  const tab: unknown = isString(state) ? { token: state, key: state, isInside: true } : state?.tab;
  return isTab(tab) ? tab : {};
}

interface LinkProps {
  to: string;
  tab?: Tab;
  class?: string;
  children: ComponentChildren;
}

/** A link to another of Parlour's pages, followed without a reload. */
export function Link({ to, tab, ...rest }: LinkProps): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to, tab);
  };
  return <a href={to} onClick={follow} {...rest} />;
}
