import { withoutAnswer } from "../../shared/games/hangman/hint.ts";
import { seriesKindOf } from "../../shared/games/hangman/series/series.ts";
import { type HangmanOptions, schemas } from "../../shared/games/hangman/state.ts";
import type { WordList } from "../../shared/games/hangman/words/word-list.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { pick } from "../../shared/random.ts";
import { type Room, seatOf } from "../../shared/room/room.ts";
import { limitGuesses } from "../codes.ts";
import { idIn } from "../players/players.ts";
import type { Quota } from "../quota.ts";
import type { Resources } from "../rooms/resources.ts";
import type { Handlers, Rooms } from "../rooms/rooms.ts";
import { isPractice, Library } from "./lists/library.ts";
import { SavedLists } from "./lists/saved-lists.ts";
import { Challenges } from "./series/challenges.ts";
import { DailyWords } from "./series/daily-words.ts";
import { homeworkSource } from "./series/homework.ts";
import { Owners } from "./series/owners.ts";
import { practiceSource } from "./series/practice.ts";
import { hangmanSupplier } from "./supplier.ts";

/** All of Hangman that is not pure, for the rest of the server to use. */
export interface HangmanService {
  library: Library;
  challenges: Challenges;
  savedLists: SavedLists;
  owners: Owners;
  suppliers: Resources["suppliers"];
  handlers(rooms: Rooms, wrongPickUps: Quota): Handlers<"room:create" | "room:suggest" | "word:check">;
}

export function createHangman(
  lists: ReadonlyMap<string, WordList>,
  { store, clock, random }: Pick<Resources, "store" | "clock" | "random">,
): HangmanService {
  const library = new Library(lists, store.records, clock);
  const challenges = new Challenges(store.records, clock);
  const supplier = hangmanSupplier(library, {
    daily: new DailyWords(store.records, clock, random),
    challenge: homeworkSource(challenges, clock),
    practice: practiceSource(library, challenges, store.records, clock),
  });
  return {
    library,
    challenges,
    savedLists: new SavedLists(store.records, clock, library),
    owners: new Owners(store.records, clock, challenges),
    suppliers: new Map([["hangman", supplier]]),
    handlers: (rooms, wrongPickUps) => ({
      // A run that is picked up becomes the asker's, and its room then opens as any of their own does.
      async "room:create"(caller, request) {
        const [{ client }, { challenge, pickUp }] = [caller, request];
        if (challenge && pickUp !== undefined) {
          const refusal = await limitGuesses(wrongPickUps, client, () =>
            challenges.pickUp(challenge, pickUp, client.ids),
          );
          if (refusal) return caller.reply(refusal);
        }
        return rooms.handlers["room:create"](caller, request);
      },

      async "room:suggest"({ client, reply }, request) {
        const room = await rooms.find(request.room);
        if (!room) return reply(refuse("no_such_room"));
        if (seatOf(room, idIn(room, client)) === null) return reply(refuse("not_seated"));
        const options = optionsOf(room);
        if (!options || seriesKindOf(options) || isPractice(options.list))
          return reply(refuse("no_suggestions"));
        const { entries, holdsHints } = await library.listFor(options.list);
        const { word, hint } = pick(entries, random);
        const isHintShown = hint && !room.isPublic && !holdsHints;
        reply(
          isHintShown
            ? { ok: true, word, hint: withoutAnswer(hint, word, options.language) }
            : { ok: true, word },
        );
      },

      // In the language that it names, or else in that of the asker's latest room.
      async "word:check"({ client, reply }, { word, language }) {
        const room = rooms.lastShown([...client.rooms].at(-1) ?? "");
        reply({ ok: true, known: library.vocabulary.knows(word, language ?? optionsOf(room)?.language) });
      },
    }),
  };
}

function optionsOf(room: Room | undefined): HangmanOptions | undefined {
  return room?.game === "hangman" ? schemas.options.parse(room.options) : undefined;
}
