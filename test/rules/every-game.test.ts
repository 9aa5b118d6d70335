import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../shared/games/registry.ts";
import { BOT_LEVELS } from "../../shared/protocol/views.ts";
import { coin } from "../support/coin-game.ts";
import { race } from "../support/race-game.ts";
import { seededRandom } from "../support/random.ts";
import { accepted, table } from "./table.ts";

/** For each game with secrets, two first moves that differ only in their secret. */
const SECRETS = {
  rps: [{ throw: "rock" }, { throw: "paper" }],
  hangman: [{ word: "Star fruit" }, { word: "Blue whale" }],
  coin: [{ side: "heads" }, { side: "tails" }],
};

const asJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each([...GAMES, ["coin", coin], ["race", race]])("%s", (name, game) => {
  const options = game.schemas.options.parse({});

  /** Two bots play a match. Each state goes through JSON and its schema, and is frozen. */
  function* selfPlay(seed, level) {
    const at = table({ random: seededRandom(seed) });
    const memories = [0, 1].map(() => game.bot.sit(level, at.random));
    let step = { state: game.start(options, 0, at) };
    for (let moves = 0; step.winner === undefined; moves++) {
      expect(moves).toBeLessThan(2_000);
      const state = frozen(game.schemas.state.parse(asJson(step.state)));
      yield state;
      const [seat] = game.awaited(state);
      const memory = frozen(game.bot.memorySchema.parse(asJson(memories[seat])));
      const move = game.bot.choose({
        level,
        seat,
        memory,
        view: game.view(state, seat),
        random: at.random,
        supplies: at.supplies,
      });
      step = accepted(game.play(state, seat, game.schemas.move.parse(move), at));
      if (!step.round) continue;
      expect(step.round.turn).toBe(at.turn);
      expect(game.view(step.state, null)).toMatchObject({
        score: [expect.any(Number), expect.any(Number)],
        last: step.round,
      });
      for (const each of [0, 1]) memories[each] = game.bot.remember(memories[each], step.round, each, 1);
    }
  }

  test.each(BOT_LEVELS)(
    "is played to its end by %s bots, with legal moves and no state changed in place",
    (level) => {
      fc.assert(
        fc.property(
          fc.integer(),
          (seed) => void expect([...selfPlay(seed, level)].length).toBeGreaterThan(1),
        ),
        { numRuns: 5 },
      );
    },
  );

  test("plays the same again from the same random source", () => {
    expect([...selfPlay(3, "normal")]).toEqual([...selfPlay(3, "normal")]);
  });

  test("can time out or be stopped in any state", () => {
    for (const state of selfPlay(4, "normal")) {
      expect(game.schemas.state.safeParse(game.timeOut(state, table()).state).success).toBe(true);
      expect(game.schemas.state.safeParse(game.stop(state, table()).state).success).toBe(true);
    }
  });

  test("refuses a move from a seat that owes none", () => {
    const [opening] = selfPlay(5, "normal");
    const memory = game.bot.sit("normal", seededRandom(5));
    const move = game.bot.choose({
      ...table(),
      level: "normal",
      seat: 0,
      memory,
      view: game.view(opening, 0),
    });
    const { state } = accepted(game.play(opening, 0, move, table()));
    expect(game.awaited(state)).toEqual([1]);
    expect(game.play(state, 0, move, table()).error.code).toBe("not_allowed");
  });

  test.each(SECRETS[name] ? [null, 0] : [])(
    "shows a secret to its owner alone, a seal aside (bot in seat %s)",
    (botSeat) => {
      const [one, other] = SECRETS[name].map((move) => {
        const at = table({ botSeat });
        return accepted(game.play(game.start(options, 0, at), 0, move, at)).state;
      });
      const seen = (state, viewer) => ({ ...game.view(state, viewer), seal: undefined });
      expect(seen(one, 1)).toEqual(seen(other, 1));
      expect(seen(one, null)).toEqual(seen(other, null));
      expect(seen(one, 0)).not.toEqual(seen(other, 0));
    },
  );
});
