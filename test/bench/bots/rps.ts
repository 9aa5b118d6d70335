import { bothSides, type RecordedGame } from "../../../scripts/rps/recorded-games.ts";
import { riskLimitOf } from "../../../shared/games/rps/bot/bank.ts";
import { bot } from "../../../shared/games/rps/bot/bot.ts";
import { betOf, learn, NEW_STUDY } from "../../../shared/games/rps/bot/hard.ts";
import { bestAnswer, gainOf, type Sign, signOf, throwOf } from "../../../shared/games/rps/bot/signs.ts";
import { WEIGHTS } from "../../../shared/games/rps/bot/weights.ts";
import { rps } from "../../../shared/games/rps/game.ts";
import { tellsOf } from "../../../shared/games/rps/tells.ts";
import { whoWonRound } from "../../../shared/games/rps/throws.ts";
import { view } from "../../../shared/games/rps/view.ts";
import type { BotLevel } from "../../../shared/protocol/views.ts";
import type { Random } from "../../../shared/random.ts";
import { type Cluster, times } from "./figures.ts";
import { type Player, payoff, type Sparrer } from "./sparring.ts";

const SEAT = 1;
const OPENING_VIEW = view(rps.start({ target: 99 }), SEAT);

export function roundOf(first: Sign, second: Sign) {
  const throws = [throwOf(first), throwOf(second)];
  return { turn: 0, throws, winner: whoWonRound(throws) };
}

/** A bot in its seat, driven as a room drives it. */
export function seatBot(level: BotLevel, random: Random) {
  let last = null;
  let match = 1;
  return {
    memory: bot.sit(level, random),
    choose(): Sign {
      const seat = { level, seat: SEAT, view: { ...OPENING_VIEW, last }, memory: this.memory, random };
      return signOf(bot.choose(seat).throw);
    },
    see(mine: Sign, theirs: Sign): void {
      last = roundOf(theirs, mine);
      this.memory = bot.remember(this.memory, last, SEAT, match);
    },
    rematch(): void {
      last = null;
      match++;
    },
  };
}

type Seated = ReturnType<typeof seatBot>;

/** Plays until a side has `target` wins or the rounds run out. Returns the bot's wins less its losses. */
export function play(seated: Seated, player: Player, { rounds = 1000, target = rounds }): number {
  const mine: Sign[] = [];
  const theirs: Sign[] = [];
  let wins = 0;
  let losses = 0;
  while (mine.length < rounds && wins < target && losses < target) {
    const own = seated.choose();
    const other = player(theirs, mine);
    seated.see(own, other);
    mine.push(own);
    theirs.push(other);
    wins += Number(payoff(own, other) > 0);
    losses += Number(payoff(own, other) < 0);
  }
  return wins - losses;
}

/** Whether a bot that has just sat down wins a match to five. */
export function winsFirstMatch(level: BotLevel, sparrer: Sparrer, random: Random): boolean {
  return play(seatBot(level, random), sparrer(random), { target: 5 }) > 0;
}

/** The worst case: it runs its own copy of the hard bot, beats its answer while it is bold, and lets it win to coax it back. */
export const mindReader: Sparrer = (random) => {
  const copy = seatBot("hard", random);
  return (mine, theirs) => {
    if (mine.length > 0) copy.see(theirs.at(-1), mine.at(-1));
    const { study } = copy.memory;
    const winning = bestAnswer(betOf(study, WEIGHTS, mine.length === 0));
    return riskLimitOf(study) > 0 ? winning : (winning + 1) % 3;
  };
};

/**
 * What the hard bot's bets can be expected to gain against each throw of a recorded game, from each side. That leaves
 * out the luck of its own draws. It sees the recorded throws, not its own.
 */
export function replay(game: RecordedGame, weights: readonly number[]): number[][] {
  return bothSides(game).map((side) => {
    let study = NEW_STUDY;
    return side.map(([mine, theirs], round) => {
      const gain = -gainOf(theirs, betOf(study, weights, round === 0));
      study = learn(study, weights, { mine, theirs, match: 1 });
      return gain;
    });
  });
}

/**
 * Whether a new bot loses each of the matches to five that a run of recorded throws lasts for. It sees its own throws,
 * and the recording cannot react to them.
 */
export function matchesLost(level: BotLevel, throws: Sign[], random: Random): boolean[] {
  const lost = [];
  let thrown = 0;
  while (thrown < throws.length) {
    const lead = play(seatBot(level, random), () => throws[thrown++] ?? 0, { target: 5 });
    if (thrown <= throws.length) lost.push(lead < 0);
  }
  return lost;
}

/** A replayed game's gains over its first throws. */
export function gainsOver(sides: number[][], throws: number): Cluster {
  const gains = sides.flatMap((side) => side.slice(0, throws));
  return { total: gains.reduce((total, gain) => total + gain, 0), tries: gains.length };
}

/** The history of a player, in the first seat, who meets random throws. */
export function roundsAgainstRandom(sparrer: Sparrer, rounds: number, random: Random) {
  const player = sparrer(random);
  const mine: Sign[] = [];
  const theirs: Sign[] = [];
  return times(rounds, (round) => {
    mine.push(player(mine, theirs));
    theirs.push(Math.floor(3 * random()));
    return { match: 1, round: roundOf(mine[round], theirs[round]) };
  });
}

/** Whether a player is told of a tell after this many rounds against random throws. */
export function isTold(sparrer: Sparrer, rounds: number, random: Random): boolean {
  return typeof tellsOf(roundsAgainstRandom(sparrer, rounds, random), 0).tell === "object";
}
