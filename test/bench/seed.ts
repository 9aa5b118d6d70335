import { nanoid } from "nanoid";
import { commitOf } from "../../server/rooms/document.ts";
import { digest, newRoomCode, secureRandom } from "../../server/secrets.ts";
import { openDataFolder } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { applyCommand } from "../../shared/room/commands.ts";
import { createRoom, readSetup } from "../../shared/room/create.ts";

const BATCH = 1_000;
const PUBLIC_ONE_IN = 10;

function must(outcome) {
  if (outcome instanceof Refusal) throw new Error(`A stored room was refused: ${outcome.error.message}`);
  return outcome;
}

/** A match with one round played, by the real rules, as a single commit. */
function firstCommit(code, isPublic) {
  const game = GAMES.get("rps");
  const now = Date.now();
  const context = {
    games: GAMES,
    suppliesFor: () => undefined,
    now,
    random: secureRandom,
    presence: { awaySince: [null, null], isPresent: () => true, ballots: {}, servingSince: now },
    isPolite: () => true,
  };
  const [host, guest] = [digest(nanoid()), digest(nanoid())];
  const setup = must(readSetup({ id: nanoid(), game: "rps", public: isPublic }, game));
  let change = must(createRoom(code, host, setup, context));
  const apply = (player, name, move) => {
    const request = { id: nanoid(), room: code, ...(move && { turn: change.room.turn, move }) };
    change = must(applyCommand(change.room, player, { name, request }, context));
  };
  apply(guest, "room:join");
  apply(host, "room:move", { throw: "rock" });
  apply(guest, "room:move", { throw: "paper" });
  return { ...commitOf(null, change, now), alias: digest(nanoid()) };
}

/** Fills a data folder with rooms whose players have gone away. Resolves with their codes. */
export async function seedRooms(folder, count) {
  const unique = new Set();
  while (unique.size < count) unique.add(newRoomCode());
  const codes = [...unique];
  const store = new SqliteStore(openDataFolder(folder, false));
  for (let done = 0; done < count; done += BATCH) {
    const commits = codes
      .slice(done, done + BATCH)
      .map((code, index) => firstCommit(code, index % PUBLIC_ONE_IN === 0));
    await Promise.all(commits.map((commit) => store.commit(commit)));
  }
  const stored = await store.countRooms();
  await store.close();
  if (stored !== count) throw new Error(`Only ${stored} of ${count} rooms were stored.`);
  return codes;
}
