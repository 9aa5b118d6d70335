import { signal } from "@preact/signals";
import type { PictureName } from "../../../../../shared/games/hangman/pictures.ts";
import { remembered } from "../../../ui/storage.ts";

/** Whoever turns to the balloons keeps them in every room. */
const preferred = remembered("picture");

/** A turn to the gallows holds in one room, so that it never overrules the next host who wants none. */
const gallowsRoom = signal<string | null>(null);

/** The picture that this viewer sees, in a room that has chosen this one. */
export function pictureFor(chosen: PictureName = "gallows", code?: string): PictureName {
  if (code === gallowsRoom.value) return "gallows";
  return preferred.value === "balloons" ? "balloons" : chosen;
}

export function choosePicture(name: PictureName, code?: string): void {
  preferred.value = name === "balloons" ? name : "";
  gallowsRoom.value = name === "gallows" ? (code ?? null) : null;
}
