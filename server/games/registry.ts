import type { Random } from "../../shared/random.ts";
import type { Clock } from "../clock.ts";
import type { Store } from "../store/store.ts";
import type { Library } from "../words/library.ts";
import { hangmanSupplier } from "./hangman/supplier.ts";
import type { Supplier, Suppliers } from "./supplier.ts";

/** The suppliers of the games that need one, by the game's name. */
export function createSuppliers(sources: {
  library: Library;
  store: Store;
  clock: Clock;
  random: Random;
}): Suppliers {
  return new Map<string, Supplier>([["hangman", hangmanSupplier(sources)]]);
}
