import { t } from "@lingui/core/macro";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { otherSeat, SEATS } from "../../../../shared/seat.ts";
import { nameOf, scoreLine, sidesOf } from "../../app/wording.ts";
import type { Face } from "../face.ts";
import { Controls } from "./controls.tsx";
import { Poster } from "./duel.tsx";
import { DEFAULT_TARGET, Options } from "./options.tsx";
import { Record, Rounds } from "./record.tsx";
import { reasonFor, roundsOfMatch, verdictOn } from "./rounds.ts";
import { Stage } from "./stage.tsx";

const SIGNS = { rock: "✊", paper: "✋", scissors: "✌️" };

export const rps: Face<MatchRoom<"rps">> = {
  get title() {
    return t`Rock-paper-scissors`;
  },
  suspenseMs: 600,
  Poster,
  Options,
  describe: ({ target = DEFAULT_TARGET }) => `First to ${target}`,
  describeLevel: (level) =>
    ({
      easy: t`Has a habit. Spot it and you win.`,
      normal: t`Throws at random.`,
      hard: t`Learns how you play, and remembers.`,
    })[level],
  Stage,
  Controls,
  Record,
  Rounds,
  sealedChoice: (round, botSeat) => ("throws" in round ? round.throws[botSeat] : undefined),
  progress: ({ view }) => `First to ${view.target}`,
  target: ({ view }) => view.target,
  isYourTurn: ({ you, view }) => you !== null && !view.thrown[you],

  prompt(room) {
    const { you, view } = room;
    if (you !== null && !view.mine) return "Your turn: pick a throw";
    const ready = you ?? SEATS.find((seat) => view.thrown[seat]);
    return ready === undefined ? "Waiting for both throws" : `Waiting for ${nameOf(room, otherSeat(ready))}`;
  },

  news(room) {
    const { last, score, mine } = room.view;
    if (mine) return { text: `You threw ${mine}.` };
    if (!last) return { text: "" };
    return {
      text: `${reasonFor(room, last)}. ${verdictOn(room, last)}. ${scoreLine(room, score)}.`,
      tune: last.winner === "draw" ? undefined : last.winner === room.you ? "good" : "bad",
    };
  },

  recap(room, rounds) {
    const played = roundsOfMatch(room, rounds);
    return sidesOf(room).map((seat) => {
      const signs = played.map(({ throws, missed }) => (missed === seat ? "⏰" : SIGNS[throws[seat]]));
      return `${signs.join("")} ${nameOf(room, seat)}`;
    });
  },
};
