import { t } from "@lingui/core/macro";
import type { Reason } from "../../../shared/reasons.ts";
import type { Params } from "../../../shared/refusal.ts";
import { gameRefusals } from "../games/refusals.ts";
import { flawTexts } from "../lists/flaws.ts";
import { pageLanguage } from "./language.ts";

/** The page's words for every reason. */
export function refusalTexts(params: Params = {}): Record<Reason, string> {
  const limit = Number(params.limit).toLocaleString(pageLanguage);
  const misunderstood = t`Parlour didn't understand that. Check what you typed, or reload the page.`;
  return {
    ...gameRefusals(),
    ...flawTexts(),

    unreachable: t`Parlour can't be reached just now. Check that you are online.`,
    closed: t`Parlour can't be reached just now. Check that you are online.`,
    server_fault: t`Parlour couldn't do that just now. Try again.`,
    room_changed: t`Parlour couldn't do that just now. Try again.`,
    too_fast: t`That was a lot at once. Wait a few seconds.`,
    too_many_connections: t`There are too many connections from your network. Try again soon.`,
    foreign_page: t`Parlour doesn't take connections from this address. Ask whoever runs it for the right one.`,
    message_too_long: t`That is far too long to send.`,
    malformed: misunderstood,
    bad_field: misunderstood,
    bad_token: misunderstood,
    no_such_request: misunderstood,
    following_too_many: misunderstood,

    no_such_challenge: t`No challenge has that code. Check it, or ask for a new link.`,
    challenge_only: t`This room is for its challenge alone.`,
    challenge_finished: t`You have played every word of this challenge.`,
    challenge_full: t`This challenge has ${limit} players, and can take no more.`,
    challenges_full: t`This Parlour has all the challenges it can hold. Try again later.`,
    too_many_challenges: t`That is a lot of challenges from your network. Try again later.`,
    wrong_key: t`This link to the results is cut off or mistyped. Copy the whole of it, and try again.`,

    no_such_game: t`This Parlour doesn't have that game.`,
    no_such_room: t`No room has that code. Check it, or ask for a new invite.`,
    room_damaged: t`That room is damaged and cannot be opened. Start a new one.`,
    too_many_wrong_codes: t`Too many wrong codes came from your network. Wait a minute.`,
    too_many_rooms: t`Too many rooms were opened from your network. Try again later.`,
    server_full: t`This server has all the rooms it can hold. Try again later.`,
    no_public_rooms: t`This server has no public rooms. Invite a friend instead.`,
    too_many_spectators: t`This room has all the spectators it can hold. Try again later.`,
    seats_taken: t`Both seats are taken. You can watch instead.`,
    seated_already: t`You already have a seat.`,
    locked: t`This room is locked. Ask the host for the invite link, or watch instead.`,
    removed: t`You were removed from this room. You can still watch.`,
    solo_needs_bot: t`A solo game is for one person and the CPU.`,

    not_seated: t`You do not have a seat in this room.`,
    host_only: t`Only the host can do that.`,
    turn_over: t`That turn is over. Look at the game again before you move.`,
    not_playing: t`No match is being played just now.`,
    match_not_over: t`The next match has to wait until this one is over.`,
    opponent_left: t`Your opponent has left. Invite someone new.`,
    proposal_gone: t`That offer no longer stands.`,
    own_proposal: t`Your offer is for the other player to accept.`,
    too_soon_to_claim: t`Your opponent has not been away long enough for you to claim the win.`,
    too_soon_to_remove: t`Your opponent has not been away long enough to be removed.`,
    nobody_to_remove: t`There is nobody there to remove.`,
    chat_off: t`The host has turned the chat off.`,
    public_chat: t`Public rooms have no chat. Send a reaction instead.`,
    public_lock: t`A public room cannot be locked.`,
    spectators_muted: t`The host has muted the spectators.`,
    too_many_reactions: t`That is a lot of reactions. Try again in a moment.`,
    no_suggestions: t`This room has no words to suggest.`,

    no_line: t`This room has no line.`,
    line_full: t`The line is full. You can watch instead.`,
    seat_kept_for_line: t`The free seat goes to the next in line. Join the line instead.`,
    line_decides: t`The next match will start by itself.`,
    evening_over: t`The evening is over.`,
    crowd_or_line: t`Guests cannot take turns while the crowd plays.`,
    crowd_cannot_play: t`The crowd cannot play that game.`,
    vote_closed: t`That vote has closed.`,
    seated_voter: t`You are playing against the crowd, so you have no vote.`,
    no_ballots: t`Nobody has voted yet.`,

    no_words: t`That list has no words that can be played yet.`,
    list_deleted: t`That list has been deleted. Choose another under Options.`,
    list_too_long: t`That list is too long to send. Split it into two.`,
    too_many_uploads: t`Parlour can't take any more lists just now. Try again later.`,
    lists_full: t`Parlour can't take any more lists just now. Try again later.`,
    reader_busy: t`Parlour is busy reading other lists. Try again in a moment.`,
    not_text: t`That kind of file can't be read. Copy the words and paste them here, or save it as .xlsx or CSV.`,
    broken_workbook: t`That file won't open as a workbook. Copy the words and paste them here, or save it as .xlsx or CSV.`,
    broken_json: t`That looks like JSON, but a bracket, quote or comma is out of place.`,
    too_many_entries: t`A list can have up to ${limit} words. Split it into shorter ones.`,
    too_large: t`That is too big for a word list. Copy just the words and paste them here.`,
    no_such_column: t`There is no such column.`,
    no_such_sheet: t`There is no such sheet.`,
  };
}
