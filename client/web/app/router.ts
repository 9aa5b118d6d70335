import { signal } from "@preact/signals";

/** The address being shown. `count` rises with every navigation, even to the same address. */
export const visit = signal({ url: new URL(location.href), count: 0 });

function arrive(): void {
  visit.value = { url: new URL(location.href), count: visit.value.count + 1 };
}

addEventListener("popstate", arrive);

/** Opens one of Parlour's pages, as the player with this token if one is given. */
export function navigate(path: string, token?: string): void {
  history.pushState(token, "", path);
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
