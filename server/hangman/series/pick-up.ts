// A pick-up code carries a run to another device. It is worked out from the run, so every stored run has one.
import { hash } from "node:crypto";
import { CODE_ALPHABET } from "../../../shared/protocol/identifiers.ts";

/**
 * The first characters come from the run's id alone, so the run is found without reading the others. The rest also
 * come from its start, so a run that is deleted and begun again has a new code. Only the owner is ever told an id.
 */
const LENGTHS = { ofId: 3, ofStart: 5 };

export function pickUpOf({ id, startedAt }: { id: string; startedAt: number }): string {
  return charactersOf(id, LENGTHS.ofId) + charactersOf(`${id} ${startedAt}`, LENGTHS.ofStart);
}

export function couldBePickUpOf(id: string, pickUp: string): boolean {
  return pickUp.startsWith(charactersOf(id, LENGTHS.ofId));
}

function charactersOf(secret: string, length: number): string {
  const bytes = hash("sha256", `pick-up ${secret}`, "buffer");
  const characterAt = (_: unknown, place: number): string =>
    CODE_ALPHABET.charAt(bytes.readUInt32BE(4 * place) % CODE_ALPHABET.length);
  return Array.from({ length }, characterAt).join("");
}
