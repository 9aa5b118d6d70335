import { type ReadonlySignal, signal } from "@preact/signals";
import type { Shape } from "../../shapes.ts";
import { readStored, store, storedKeys, withStorage } from "./storage.ts";

/** A collection in localStorage, kept in step across tabs. */
export interface StoredItems<Item> {
  items: ReadonlySignal<Item[]>;
  /** Tells whether the browser stored it. If not, it lasts until the page is closed. */
  save(item: Item): boolean;
  remove(id: string): void;
}

/** Each thing has a key of its own, so that two tabs can work on different ones. */
export function storedItems<Item>(
  prefix: string,
  isItem: Shape<Item>,
  idOf: (item: Item) => string,
): StoredItems<Item> {
  const storedAt = (key: string): Item[] => {
    const item = readStored(key, isItem);
    return item ? [item] : [];
  };
  const items = signal(storedKeys(prefix).flatMap(storedAt));
  const show = (id: string, replacement: Item[]): void => {
    items.value = [...items.peek().filter((item) => idOf(item) !== id), ...replacement];
  };
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) show(key.slice(prefix.length), storedAt(key));
  });
  return {
    items,
    save(item) {
      show(idOf(item), [item]);
      return store(prefix + idOf(item), item);
    },
    remove(id) {
      withStorage((storage) => storage.removeItem(prefix + id));
      show(id, []);
    },
  };
}
