// The public API of "parlour/client". docs/library.md describes it.

export type { SavedList } from "../shared/games/hangman/player-data.ts";
export type { Challenge, ChallengeResults } from "../shared/games/hangman/series/challenges.ts";
export type { HangmanView } from "../shared/games/hangman/view.ts";
export type { Throw } from "../shared/games/rps/throws.ts";
export type { RpsView } from "../shared/games/rps/view.ts";
export type { Reply } from "../shared/protocol/events.ts";
export type { Credentials } from "../shared/protocol/player.ts";
export type { BotLevel, Listing, MatchOptions, Move, RoomView } from "../shared/protocol/views.ts";
export type { Seat } from "../shared/seat.ts";
export { type Challenges, challengesAt } from "./challenges.ts";
export {
  type Connection,
  type ConnectionState,
  type ConnectOptions,
  connect,
  type NewRoom,
} from "./connection.ts";
export { type Player, type PlayerThings, playerAt } from "./player.ts";
export type { Keeper } from "./saved-seat.ts";
