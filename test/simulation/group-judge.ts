import { membersOf } from "../../shared/room/room.ts";

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** Checks each commit for what the line and the crowd promise. */
export class GroupJudge {
  /** How often a guest has been seated, and a vote has closed. */
  seen = { seated: 0, voted: 0 };
  #fail;
  /** By room and vote: each choice, and who has sent it. */
  #ballots = new Map();
  #closedVotes = new Set();

  constructor(fail) {
    this.#fail = fail;
  }

  ballot(code, vote, player, choice) {
    const sent = this.#ballots.get(`${code} ${vote}`) ?? [];
    this.#ballots.set(`${code} ${vote}`, [...sent, { player, choice }]);
  }

  /** `cause` names the request behind the commit, if there is one. */
  commit(before, room, entries, cause) {
    if (!before || !room) return;
    if (before.line && room.line) this.#checkLine(before, room, entries, cause);
    if (room.lastVote && JSON.stringify(room.lastVote) !== JSON.stringify(before.lastVote))
      this.#checkVote(before, room);
  }

  #checkLine(before, room, entries, cause) {
    const [earlier, members] = [before, room].map((each) => membersOf(each).map(({ player }) => player));
    if (new Set(members).size < members.length)
      this.#fail("doubled", `someone has two places in ${room.code}`);
    const gone = earlier.filter((player) => !members.includes(player));
    if (gone.length > (["room:leave", "room:remove"].includes(cause) ? 1 : 0))
      this.#fail("lost", `${gone} fell out of the line in ${room.code}`);
    if (!room.isClosed && !members.includes(room.line.owner)) this.#fail("lost", `${room.code} has no owner`);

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
