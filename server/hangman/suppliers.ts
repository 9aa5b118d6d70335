import type { Sources, Supplier, Suppliers } from "../rooms/supplier.ts";
import { hangmanSupplier } from "./supplier.ts";

/** The suppliers of the games that need one, by the game's name. */
export function createSuppliers(sources: Sources): Suppliers {
  return new Map<string, Supplier>([["hangman", hangmanSupplier(sources)]]);
}
