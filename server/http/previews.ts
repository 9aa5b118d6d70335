import escapeHtml from "escape-html";
import type { Wording } from "../../shared/languages.ts";
import type { NoticeMessage } from "../../shared/protocol/player.ts";
import { type Games, gameOf } from "../../shared/room/game.ts";
import { labelOf, type Occupant } from "../../shared/room/occupant.ts";
import { findMember, freeSeat, type Notice, type Room, seatHeldBy, seatOf } from "../../shared/room/room.ts";
import { otherSeat, SEATS } from "../../shared/seat.ts";

/** What a chat app shows beside a link. */
export interface Preview {
  title: string;
  description: string;
}

export function homePreview({ say }: Wording): Preview {
  return {
    title: "Parlour",
    description: say(
      /*i18n*/ "Rock-paper-scissors and Hangman with a friend or the computer. No account: just send a link.",
    ),
  };
}

export function dailyPreview({ say }: Wording): Preview {
  return {
    title: `${say("The daily word")} · Parlour`,
    description: say("One word a day, the same for everyone."),
  };
}

export function challengePreview(title: string, { say }: Wording): Preview {
  return { title, description: say(/*i18n*/ "Play it whenever you like on Parlour. No account needed.") };
}

export function roomPreview(room: Room, title: string, isWatching: boolean, wording: Wording): Preview {
  const { say, language } = wording;
  const game = say(title);
  // A group has room for more, though both of its seats are held.
  const hasSeat = room.line
    ? !room.line.isOver
    : freeSeat(room) !== null || seatHeldBy(room, "crowd") !== null;
  if (isWatching || !hasSeat || room.isClosed) {
    const names = new Intl.ListFormat(language).format(
      SEATS.flatMap((seat) => room.seats[seat] ?? room.departed?.[seat] ?? []).map((each) =>
        nameOf(each, wording),
      ),
    );
    if (room.match?.result || room.isClosed) {
      return {
        title: say(/*i18n*/ "{names} played {game}", { names, game }),
        description: say(/*i18n*/ "See how it went on Parlour. No account needed."),
      };
    }
    return {
      title: say(/*i18n*/ "Watch {names} play {game}", { names, game }),
      description: say(/*i18n*/ "Live on Parlour. No account needed."),
    };
  }
  const host = room.line ? findMember(room, room.line.owner) : room.seats[room.host];
  const name = host ? nameOf(host, wording) : say(/*i18n*/ "Someone");
  return {
    title: say(/*i18n*/ "{name} invites you to {game}", { name, game }),
    description: say(/*i18n*/ "One tap to play on Parlour. No account needed."),
  };
}

/** It names the friend and the game, and nothing that was played. */
export function noticeMessage(
  room: Room,
  { player, kind }: Notice,
  games: Games,
  wording: Wording,
): NoticeMessage {
  const { say, language } = wording;
  const friend = room.seats[otherSeat(seatOf(room, player) ?? 0)] ?? room.leaver?.occupant;
  const name = friend ? nameOf(friend, wording) : say("Someone");
  const titles = {
    joined: say(/*i18n*/ "{name} has joined your game", { name }),
    move: say(/*i18n*/ "It's your move against {name}", { name }),
    ended: say(/*i18n*/ "Your match with {name} has ended", { name }),
    rematch: say(/*i18n*/ "{name} wants to play again", { name }),
  };
  const { title } = gameOf(kind === "rematch" ? (room.proposal ?? room) : room, games);
  return { title: titles[kind], body: say(title), lang: language, url: `/r/${room.code}` };
}

function nameOf(occupant: Occupant, { say }: Wording): string {
  const { name, unnamed } = labelOf(occupant);
  if (unnamed !== undefined) return say("Player {number}", { number: String(unnamed) });
  if (occupant.kind === "bot") return say(/*i18n*/ "the computer");
  return occupant.kind === "person" ? name : say(name);
}

export function headOf({ title, description }: Preview, origin: string, path: string): string {
  const tags = {
    "og:type": "website",
    "og:url": origin + path,
    "og:title": title,
    "og:description": description,
    "og:image": `${origin}/preview.png`,
  };
  return [
    `<title>${escapeHtml(title)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...Object.entries(tags).map(
      ([name, value]) => `<meta property="${name}" content="${escapeHtml(value)}">`,
    ),
  ].join("");
}
