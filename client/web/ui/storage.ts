import { effect, type Signal, signal } from "@preact/signals";

/** Runs `use` on the browser's storage. Blocked, full or damaged storage costs a convenience, never the game. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** A setting that this browser keeps. Empty means unset. */
export function remembered(key: string): Signal<string> {
  const setting = signal(withStorage((storage) => storage.getItem(key)) ?? "");
  effect(() => {
    const { value } = setting;
    withStorage((storage) => (value ? storage.setItem(key, value) : storage.removeItem(key)));
  });
  return setting;
}

export const playerName = remembered("name");

/** "off", or empty for on. */
export const sound = remembered("sound");

/** "light" or "dark", or empty to follow the device. */
export const theme = remembered("theme");

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** The name to send. With none, the server gives one. */
export function chosenName(): string | undefined {
  return playerName.value.trim() || undefined;
}
