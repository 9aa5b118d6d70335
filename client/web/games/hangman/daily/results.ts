import { type DailyResult, marksOf } from "../../../../../shared/games/hangman/player-data.ts";
import { hasWords } from "../../../../../shared/languages.ts";
import type { MyRoom } from "../../../../../shared/protocol/player.ts";
import type { RoomView } from "../../../../../shared/protocol/views.ts";
import { me } from "../../../session/me.ts";
import { type Day, dayAt, hoursEastAt, isPast } from "../../days.ts";
import { onePerDay } from "./streaks.ts";

/** The player's results, one for each day. */
export function allResults(): DailyResult[] {
  return onePerDay(me.value?.daily ?? []);
}

export function resultOn(day: Day): DailyResult | undefined {
  return allResults().find(({ date }) => date === day);
}

/** The result of a room's daily word, once it is over. */
export function resultOf(room: RoomView): DailyResult | undefined {
  if (room.game !== "hangman" || !room.view?.daily || !room.view.last) return undefined;
  const { daily: date, attempts, last } = room.view;
  const { language = "en" } = room.options;
  return {
    date,
    language: hasWords(language) ? language : "en",
    solved: last.solved,
    misses: attempts - last.remaining,
    marks: marksOf(last),
    hoursEast: hoursEastAt(new Date()),
    isLate: isPast(date),
  };
}

/** The room in which the player has begun a day's word, on whichever device and in whichever language. */
export function roomOn(day: Day): MyRoom | undefined {
  return me.value?.rooms.find(({ room }) => room.options.daily === day);
}

/** Whether the room is that of today's word or of a finished one, and so needs no place in a list. */
export function isOnDailyCard({ options: { daily }, status }: RoomView): boolean {
  return daily !== undefined && (status === "finished" || daily === dayAt(new Date()));
}
