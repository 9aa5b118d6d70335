import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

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

/** Opens one of Parlour's pages, as the player with this token if one is given. */
export function navigate(path: string, token?: string, { replace }: Navigation = {}): void {
  history[replace ? "replaceState" : "pushState"](token, "", path);
  scrollTo(0, 0);
  arrive();
}

/** Ties this tab to a seat. The history entry keeps it through reloads, even where storage is blocked. */
export function pinToken(token: string | undefined, path: string): void {
  history.replaceState(token, "", path);
}

export function pinnedToken(): string | undefined {
  return typeof history.state === "string" ? history.state : undefined;
}

interface LinkProps {
  to: string;
  token?: string;
  class?: string;
  children: ComponentChildren;
}

/** A link to another of Parlour's pages, followed without a reload. */
export function Link({ to, token, ...rest }: LinkProps): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to, token);
  };
  return <a href={to} onClick={follow} {...rest} />;
}
