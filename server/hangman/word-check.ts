import { schemas } from "../../shared/games/hangman/state.ts";
import type { Language } from "../../shared/games/hangman/words/languages.ts";
import type { Client } from "../rooms/client.ts";
import type { Handlers, Rooms } from "../rooms/rooms.ts";
import type { Vocabulary } from "./dictionaries/vocabulary.ts";

/** Answers `word:check` in the language that it names, or else in that of the asker's room. */
export function wordCheck(vocabulary: Vocabulary, rooms: Rooms): Handlers["word:check"] {
  const languageOf = (client: Client): Language | undefined => {
    const latest = [...client.rooms].at(-1);
    const room = latest === undefined ? undefined : rooms.lastShown(latest);
    return schemas.options.safeParse(room?.options).data?.language;
  };
  return async ({ client, reply }, { word, language }) =>
    reply({ ok: true, known: vocabulary.knows(word, language ?? languageOf(client)) });
}
