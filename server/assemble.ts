import { setTimeout as sleep } from "node:timers/promises";
import type { WordList } from "../shared/games/hangman/words/word-list.ts";
import { GAMES } from "../shared/games/registry.ts";
import { systemClock } from "./clock.ts";
import { CodeGuard } from "./codes.ts";
import { keepsStreak } from "./hangman/series/daily-words.ts";
import { Deletions } from "./hangman/series/deletions.ts";
import { createHangman } from "./hangman/service.ts";
import { hasPlace } from "./http/codes.ts";
import type { Site } from "./http/site.ts";
import { Visitors } from "./http/visitors.ts";
import { createQuotas } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import { Devices } from "./players/devices.ts";
import { Notices } from "./players/notices.ts";
import { Players } from "./players/players.ts";
import type { Resources } from "./rooms/resources.ts";
import { createRooms, type Handlers } from "./rooms/rooms.ts";
import { newRoomCode, secureRandom } from "./secrets.ts";
import type { Settings } from "./settings.ts";
import { Gateway } from "./sockets/gateway.ts";
import { SocketIdentities } from "./sockets/identities.ts";
import { createIo, createSender, type Io } from "./sockets/io.ts";

/** How long requests in flight get to finish when the server stops. */
const DRAIN_MS = 2_500;

/** The parts of the world that a test may stand in for. */
export type Overrides = Partial<Pick<Resources, "clock" | "random" | "games" | "log">>;

export interface Assembly extends Omit<Site, "networkUrl"> {
  io: Io;
  /** Answers what is in flight, then lets go of the sockets and the store. */
  stop(): Promise<void>;
}

/** Wires a node's rooms to socket.io. It listens on nothing yet, and wakes no room. */
export function assemble(
  settings: Settings,
  lists: ReadonlyMap<string, WordList>,
  world: Pick<Resources, "store" | "peers" | "log"> & Overrides & { metrics?: Metrics | undefined },
): Assembly {
  const { store, peers, log, metrics, clock = systemClock(), random = secureRandom, games = GAMES } = world;
  const quotas = createQuotas(settings.rateScale);
  const visitors = new Visitors(settings, log);
  const players = new Players(store.records, clock, keepsStreak);
  const io = createIo(visitors, quotas, players, metrics);
  const hangman = createHangman(lists, { store, clock, random });
  const notices = settings.push
    ? new Notices({
        players,
        records: store.records,
        clock,
        log,
        ownOrigin: settings.pushOrigin,
        games,
        isUnread: (code, notice): Promise<boolean> => rooms.isUnread(code, notice),
      })
    : undefined;
  const resources: Resources = {
    store,
    peers,
    log,
    clock,
    random,
    games,
    suppliers: hangman.suppliers,
    settings,
    sender: createSender(io),
    notify: notices?.send.bind(notices),
    newCode: newRoomCode,
    roomQuota: quotas.rooms,
    purposeQuota: quotas.seriesBegun,
  };
  const rooms = createRooms(resources);
  const deletions = new Deletions(hangman.challenges, rooms, resources);
  const handlers: Handlers = { ...rooms.handlers, ...hangman.handlers(rooms, quotas.wrongPickUps) };
  const codes = new CodeGuard(quotas.wrongCodes, store.records, (code, visitor) =>
    hasPlace({ ...hangman, players, rooms }, code, visitor),
  );
  const identities = new SocketIdentities(io, players, rooms, log);
  peers.pubSub.listenForPlayers((id) => void identities.checkInBackground(id));
  const devices = new Devices(players, store.records, clock, async (id) => {
    await Promise.all([identities.check(id), peers.pubSub.publishPlayer(id)]);
  });
  const gateway = new Gateway(io, { rooms, handlers, quotas, codes, metrics, log });

  metrics?.gauge("parlour_sockets", "Sockets connected to this node.", () => io.sockets.sockets.size);
  metrics?.gauge("parlour_rooms_open", "Rooms that this node is serving.", () => rooms.countOpen());
  metrics?.gauge("parlour_rooms_stored", "Rooms in the store.", () => store.countRooms());

  const stop = async (): Promise<void> => {
    deletions.stop();
    await Promise.race([
      Promise.all([gateway.drain(), rooms.stop()]).then(() => notices?.drain()),
      sleep(DRAIN_MS, undefined, { ref: false }),
    ]);
    notices?.stop();
    io.engine?.close();
    await peers.close();
    await store.close();
  };
  return {
    ...hangman,
    resources,
    deletions,
    players,
    devices,
    notices,
    rooms,
    settings,
    quotas,
    codes,
    visitors,
    io,
    stop,
  };
}
