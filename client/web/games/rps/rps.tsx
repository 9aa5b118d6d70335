import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { otherSeat, SEATS } from "../../../../shared/seat.ts";
import type { GameUi, OptionsProps } from "../../session/game-ui.ts";
import { labelOf, nameOf, scoreLine, sidesOf } from "../../session/wording.ts";
import { Choice } from "../../ui/fields.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { roundsOfMatch, throwOf } from "./rounds.ts";
import { accountOf, firstTo, reasonFor, replayNotice, throwName } from "./wording.ts";

const DEFAULT_TARGET = 5;

const SIGNS = { rock: "✊", paper: "✋", scissors: "✌️" };

const loadMatch = (): Promise<typeof import("./match.ts")> => import("./match.ts");

export const rps: GameUi<MatchRoom<"rps">> = {
  get title() {
    return t`Rock-paper-scissors`;
  },
  Poster: lazy(async () => (await loadMatch()).Poster),
  Options,
  describe: ({ target = DEFAULT_TARGET }) => firstTo(target),
  describeLevel: (level) =>
    ({
      easy: t`Has a habit. Spot it and you win.`,
      normal: t`Throws at random.`,
      hard: t`Learns how you play, and remembers.`,
    })[level],

  preload: () => void loadMatch().catch(() => {}),
  suspenseMs: 600,
  Stage: lazy(async () => (await loadMatch()).Stage),
  Controls: lazy(async () => (await loadMatch()).Controls),
  Record: lazy(async () => (await loadMatch()).Record),
  Rounds: lazy(async () => (await loadMatch()).Rounds),

  Ballot: lazy(async () => (await loadMatch()).Throws),
  ChoiceIcon: lazy(async () => (await loadMatch()).ChoiceIcon),
  nameChoice: (choice) => throwName(throwOf(choice)),
  moveFor: (choice) => ({ throw: throwOf(choice) }),
  progress: ({ view }) => firstTo(view.target),
  target: ({ view }) => view.target,
  isYourTurn: ({ you, view }) => you !== null && !view.thrown[you],
  sealedChoice: (round, botSeat) => ("throws" in round ? round.throws[botSeat] : undefined),

  prompt(room) {
    const { you, view } = room;
    if (you !== null && !view.mine) return t`Your turn: pick a throw`;
    const ready = you ?? SEATS.find((seat) => view.thrown[seat]);
    if (ready === undefined) return t`Waiting for both throws`;
    const name = nameOf(room, otherSeat(ready));
    return t`Waiting for ${name}`;
  },

  news(room) {
    const { last, score, mine, replayed } = room.view;
    const threw = { rock: t`You threw rock.`, paper: t`You threw paper.`, scissors: t`You threw scissors.` };
    if (mine) return { text: threw[mine] };
    if (replayed) return { text: replayNotice().join(". ") };
    if (!last) return { text: "" };
    return {
      text: `${accountOf(room, last)} ${scoreLine(room, score)}.`,
      tune: last.winner === "draw" ? undefined : last.winner === room.you ? "good" : "bad",
    };
  },

  recount: (room, round) => ("throws" in round ? accountOf(room, round) : ""),

  endedBy(room) {
    const { last } = room.view;
    return room.ending === "played" && last?.missed !== undefined ? reasonFor(room, last) : undefined;
  },

  recap(room, rounds) {
    const played = roundsOfMatch(room, rounds);
    return sidesOf(room).map((seat) => {
      const signs = played.map(({ throws, missed }) => (missed === seat ? "⏰" : SIGNS[throws[seat]]));
      return `${signs.join("")} ${labelOf(room, seat)}`;
    });
  },
};

function Options({ options, change }: OptionsProps): VNode {
  return (
    <Choice
      label={t`Points to win`}
      value={options.target ?? DEFAULT_TARGET}
      choices={[1, 2, 3, 5, 10, 20]}
      onChange={(target) => change({ target })}
    />
  );
}
