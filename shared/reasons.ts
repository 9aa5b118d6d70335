import type { GameReason } from "./games/registry.ts";
import type { Flaw } from "./words/playable.ts";
import type { FileFault } from "./words/reading.ts";

/** Why a request was refused. Programs rely on these names, so none is ever changed. */
export type Reason = ServiceReason | GameReason;

/** The reasons that belong to no one game. */
type ServiceReason =
  ConnectionReason | EntryReason | RoomReason | GroupReason | ListReason | ChallengeReason | FileFault | Flaw;

type ConnectionReason =
  | "unreachable"
  | "closed"
  | "server_fault"
  | "room_changed"
  | "too_fast"
  | "too_many_connections"
  | "foreign_page"
  | "message_too_long"
  | "malformed"
  | "bad_field"
  | "bad_token"
  | "no_such_request"
  | "following_too_many";

type EntryReason =
  | "no_such_game"
  | "no_such_room"
  | "room_damaged"
  | "too_many_wrong_codes"
  | "too_many_rooms"
  | "server_full"
  | "no_public_rooms"
  | "too_many_spectators"
  | "seats_taken"
  | "seated_already"
  | "locked"
  | "removed"
  | "solo_needs_bot";

type RoomReason =
  | "not_seated"
  | "host_only"
  | "turn_over"
  | "not_playing"
  | "match_not_over"
  | "opponent_left"
  | "proposal_gone"
  | "own_proposal"
  | "too_soon_to_claim"
  | "too_soon_to_remove"
  | "nobody_to_remove"
  | "chat_off"
  | "public_chat"
  | "public_lock"
  | "spectators_muted"
  | "too_many_reactions"
  | "no_suggestions";

type GroupReason =
  | "no_line"
  | "line_full"
  | "seat_kept_for_line"
  | "line_decides"
  | "evening_over"
  | "crowd_or_line"
  | "crowd_cannot_play"
  | "vote_closed"
  | "seated_voter"
  | "no_ballots";

type ChallengeReason =
  | "no_such_challenge"
  | "challenge_only"
  | "challenge_finished"
  | "challenge_full"
  | "challenges_full"
  | "too_many_challenges"
  | "wrong_key";

type ListReason =
  "no_words" | "list_deleted" | "list_too_long" | "too_many_uploads" | "lists_full" | "reader_busy";
