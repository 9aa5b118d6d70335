import { effect, type Signal, signal } from "@preact/signals";
import type { Keeper } from "../../saved-seat.ts";
import type { Shape } from "../../shapes.ts";

/** Runs `use` on the browser's storage. Blocked, full or damaged storage costs a convenience, never the game. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The JSON under a key, unless it is missing, damaged or of another shape. */
export function readStored<Value>(key: string, shape: Shape<Value>): Value | undefined {
  const value = withStorage((storage): unknown => JSON.parse(storage.getItem(key) ?? ""));
  return shape(value) ? value : undefined;
}

/** Stores a value as JSON, and returns whether the browser took it. */
export function store(key: string, value: unknown): boolean {
  const isStored = withStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
    return true;
  });
  return isStored === true;
}

export function storedKeys(prefix: string): string[] {
  return (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}

/** The keys under which a browser kept a player's things itself, up to format 2. */
export const OLD_KEY = /^(seat:|list:|challenge:|run:|daily:|cpu-record$|name$)/;

/** When those were first handed to the server. */
export const IMPORTED_AT = "taken-up";

/** A setting that this browser keeps. Empty means unset. */
export function remembered(key: string): Signal<string> {
  const setting = signal(withStorage((storage) => storage.getItem(key)) ?? "");
  effect(() => {
    const { value } = setting;
    withStorage((storage) => (value ? storage.setItem(key, value) : storage.removeItem(key)));
  });
  return setting;
}

/** "off", or empty for on. */
export const sound = remembered("sound");

/** "light" or "dark", or empty to follow the device. */
export const theme = remembered("theme");

/** Keeps a connection's unconfirmed commands for this tab alone. */
export function tabKeeper(key: () => string): Keeper {
  return { load: () => sessionStorage.getItem(key()), save: (text) => sessionStorage.setItem(key(), text) };
}
