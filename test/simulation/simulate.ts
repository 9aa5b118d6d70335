import { openInMemory } from "../../server/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../server/store/sqlite/store.ts";
import { membersOf, seatHeldBy, statusOf } from "../../shared/room/room.ts";
import { randomPlayOfSeed, SCENARIOS } from "./choices.ts";
import { Cluster } from "./cluster.ts";
import { Judge } from "./judge.ts";
import { SimulatedPlayer } from "./player.ts";
import { World } from "./world.ts";

const FAULTS_MS = 20_000;
/** Long enough for every late write, copy, resync and restart to have happened. */
const SETTLE_MS = 8_000;
const CALL_OFF_MS = 315_000;
/** Long enough for a guest to take over. */
const OWNER_AWAY_MS = 75_000;
const LONGEST_ENDING_MS = 300_000;

/** Plays one seed: a time of faults, then an end in which every match must finish. */
export async function simulate(seed) {
  const [scenario, isMostlyRandom] = SCENARIOS[seed % SCENARIOS.length];
  const world = new World(seed, scenario);
  world.randomPlay = randomPlayOfSeed(world, isMostlyRandom);
  const store = new SqliteStore(openInMemory());
  const judge = new Judge(store, () => world.now());
  const cluster = new Cluster(world, store, judge, world.between(2, 4));
  const people = [0, 1, 2, 3, 4, 5].map(
    (name) => new SimulatedPlayer(cluster, name, { isSpectator: name === 0 }),
  );

  await world.runFor(FAULTS_MS);
  // A line does not move while faults keep coming, so it gets more time, with pauses in the faults.
  for (let more = scenario !== "line" ? 0 : isMostlyRandom ? 1 : 2; more > 0; more--) {
    world.areFaultsPaused = !world.areFaultsPaused;
    await world.runFor(FAULTS_MS);
  }
  // Friends are slow, so theirs goes on for long enough to call a match off, with no faults to make it dear.
  if (scenario === "friends") {
    world.areFaultsPaused = true;
    for (const person of people.slice(1, 3)) person.sleep(CALL_OFF_MS);
    for (const person of people.slice(3)) person.sleep(CALL_OFF_MS - FAULTS_MS / 2);
    await world.runFor(CALL_OFF_MS - FAULTS_MS / 2);
    world.areFaultsPaused = false;
    await world.runFor(FAULTS_MS);
  }
  world.isEnding = true;
  await world.runFor(SETTLE_MS);
  const owner = people.find(({ view }) => view?.owner);
  if (owner && world.chance(0.3)) {
    owner.sleep(OWNER_AWAY_MS);
    await world.runFor(OWNER_AWAY_MS + SETTLE_MS);
  }
  people.push(...playersForForgottenSeats(cluster, people), ...votersForCrowds(cluster));
  const giveUpAt = world.now() + LONGEST_ENDING_MS;
  world.faultsEndAt = world.now() + LONGEST_ENDING_MS / 2;
  while (unfinished(judge, people).length > 0 && world.now() < giveUpAt) await world.runFor(1_000);
  for (const detail of unfinished(judge, people)) judge.fail("stuck", detail);

  await judge.audit();
  await store.close();
  return {
    failures: judge.failures.map((failure) => `seed ${seed}: ${failure}`),
    confirmed: judge.confirmed.size,
    confirmedNames: judge.confirmedNames,
    injected: world.injected,
    seen: { ...judge.group.seen, ...judge.seen },
    trace: judge.trace.digest("hex"),
  };
}

/** A late copy of a refused join can seat someone who has gone elsewhere since. They come back to play. */
function playersForForgottenSeats(cluster, people) {
  return [...cluster.judge.rooms.values()].flatMap((room) =>
    membersOf(room)
      .filter(({ player }) => !people.some((person) => person.player === player && person.code === room.code))
      .map(
        ({ player }, index) =>
          new SimulatedPlayer(cluster, `${room.code}-${index}`, { player, code: room.code }),
      ),
  );
}

/** A vote with no ballots waits, so each crowd gets someone to cast them. */
function votersForCrowds(cluster) {
  return [...cluster.judge.rooms.values()]
    .filter((room) => seatHeldBy(room, "crowd") !== null && !room.isClosed)
    .map(({ code }) => new SimulatedPlayer(cluster, `${code}-voter`, { code }));
}

/** What has yet to come right: matches in play, unanswered requests, and views that differ from the store. */
function unfinished({ rooms }, people) {
  const inPlay = [...rooms.values()].filter((room) => statusOf(room) === "playing");
  const isBehind = ({ code, view }) =>
    code &&
    (view?.version !== rooms.get(code)?.version ||
      !(view?.closed || view?.seats.every((seat) => seat?.online ?? true)));
  return [
    ...inPlay.map(({ code }) => `the match in ${code} did not finish`),
    ...people.filter(({ pending }) => pending).map(({ name }) => `${name} has had no answer`),
    ...people.filter(isBehind).map(({ name, code }) => `${name} has an old view of ${code}`),
  ];
}
