import { signal } from "@preact/signals";
import type { PictureName } from "../../../../../shared/games/hangman/pictures.ts";
import { remembered } from "../../../ui/storage.ts";

/** Choosing balloons holds in every room. */
const preferred = remembered("picture");

/** Choosing the gallows holds in one room only, so that it never overrides another host's balloons. */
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
