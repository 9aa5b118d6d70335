import { shownChoice } from "../../shared/protocol/views.ts";
import { membersOf } from "../../shared/room/room.ts";

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** Checks each commit for what the line and the crowd promise. */
export class GroupJudge {
  /** How often a guest has been seated, a vote has closed, a room has been paused, and a guest has taken over. */
  seen = { seated: 0, voted: 0, paused: 0, takenOver: 0 };
  #fail;
  #now;
  /** By room and player: when they were last seen to follow it. */
  #followedAt = new Map();
  /** By room and vote: each choice, and who has sent it. */
  #ballots = new Map();
  #closedVotes = new Set();

  constructor(fail, now) {
    this.#fail = fail;
    this.#now = now;
  }

  follows(code, player) {
    this.#followedAt.set(`${code} ${player}`, this.#now());
  }

  ballot(code, vote, player, choice) {
    const sent = this.#ballots.get(`${code} ${vote}`) ?? [];
    this.#ballots.set(`${code} ${vote}`, [...sent, { player, choice: shownChoice(choice) }]);
  }

  hasSent(code, player, { vote, choice }) {
    return this.#ballots
      .get(`${code} ${vote}`)
      ?.some((sent) => sent.player === player && sent.choice === choice);
  }

  /** `cause` names the request behind the commit, if there is one. */
  commit(before, room, entries, cause) {
    if (!before || !room) return;
    if (before.line && room.line) this.#checkLine(before, room, entries, cause);
    if (room.lastVote && JSON.stringify(room.lastVote) !== JSON.stringify(before.lastVote))
      this.#checkVote(before, room);
    if (room.pause && !before.pause) this.seen.paused++;
    if (room.pause && before.pause) this.#checkPause(before, room, cause);
  }

  /** While a room is paused, a match changes only by the request of someone who is in it. */
  #checkPause(before, room, cause) {
    if (room.lastVote && room.lastVote.id !== before.lastVote?.id)
      this.#fail("ran on", `a vote in ${room.code}`);
    const seated = ({ seats }) => seats.flatMap((occupant) => occupant?.player ?? []);
    if (before.line && seated(room).some((player) => !seated(before).includes(player)))
      this.#fail("ran on", `the line in ${room.code}`);
    const missed = ({ match }) => total(match?.missed ?? []);
    if (missed(room) > missed(before)) this.#fail("ran on", `a clock in ${room.code}, at ${cause}`);
  }

  #checkOwner({ code, line: { owner } }, cause) {
    if (cause !== "room:take-over") return this.#fail("lost", `the owner of ${code}, at ${cause}`);
    this.seen.takenOver++;
    // Nodes' clocks differ by a little.
    if (this.#now() - this.#followedAt.get(`${code} ${owner}`) < 55_000)
      this.#fail("lost", `${code} was taken from an owner who was there`);
  }

  #checkLine(before, room, entries, cause) {
    const [earlier, members] = [before, room].map((each) => membersOf(each).map(({ player }) => player));
    if (new Set(members).size < members.length)
      this.#fail("doubled", `someone has two places in ${room.code}`);
    const gone = earlier.filter((player) => !members.includes(player));
    if (gone.length > (["room:leave", "room:remove"].includes(cause) ? 1 : 0))
      this.#fail("lost", `${gone} fell out of the line in ${room.code}`);
    if (!room.isClosed && !members.includes(room.line.owner)) this.#fail("lost", `${room.code} has no owner`);
    if (room.line.owner !== before.line.owner && members.includes(before.line.owner))
      this.#checkOwner(before, cause);

    const [wasAhead, isAhead] = [before, room].map(({ line }) => line.guests.map(({ player }) => player));
    const stayed = wasAhead.filter((player) => isAhead.includes(player));
    if (`${isAhead.slice(0, stayed.length)}` !== `${stayed}`)
      this.#fail("lost", `a place in line in ${room.code}`);
    if (room.sitting > before.sitting && stayed.length < wasAhead.length) this.seen.seated++;

    const won = entries.filter(({ log, text }) => log === "matches" && JSON.parse(text).winner !== "draw");
    const [had, has] = [before, room].map(({ line }) => total(line.standings.map(({ wins }) => wins)));
    // A win of the bot's is in nobody's standing.
    const byPeople = won.filter(({ text }) => before.seats[JSON.parse(text).winner]?.kind !== "bot").length;
    if (has - had !== byPeople)
      this.#fail(has - had < byPeople ? "lost" : "doubled", `a win in the standings of ${room.code}`);
  }

  #checkVote(before, { code, lastVote: { id, counts, choice } }) {
    const vote = `${code} ${id}`;
    this.seen.voted++;
    if (before.vote?.id !== id || this.#closedVotes.has(vote))
      this.#fail("doubled", `vote ${vote} was played again`);
    this.#closedVotes.add(vote);
    const sent = this.#ballots.get(vote) ?? [];
    const voters = (ballots) => new Set(ballots.map(({ player }) => player)).size;
    const isPadded = Object.entries(counts).some(
      ([each, count]) => count > voters(sent.filter((one) => one.choice === each)),
    );
    if (isPadded || total(Object.values(counts)) > voters(sent)) this.#fail("doubled", `a ballot in ${vote}`);
    if (counts[choice] !== Math.max(...Object.values(counts)))
      this.#fail("lost", `the commonest choice in ${vote}`);
  }
}
