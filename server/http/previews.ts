import escapeHtml from "escape-html";
import { findMember, freeSeat, type Room, seatHeldBy } from "../../shared/room/room.ts";
import { SEATS } from "../../shared/seat.ts";
import { nameOf, type Wording } from "../wording.ts";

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
  // A line or a crowd takes newcomers even when both seats are held.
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
