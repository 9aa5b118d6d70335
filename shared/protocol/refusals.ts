import { MAX_WORD_LENGTH, MAX_WORD_LETTERS, MIN_WORD_LETTERS } from "../text.ts";
import { CONNECTION_REFUSALS, type Params, Refusal, type RefusalTable } from "./refusal.ts";

const SAVE_AS_CSV =
  'In your spreadsheet choose File, Save As, "CSV UTF-8", or save a document as plain text, and use that file.';

/** Every reason, with its code and its English. Programs rely on the names and codes, so none is ever changed. */
const REFUSALS = {
  ...CONNECTION_REFUSALS,

  // Any request
  server_fault: ["unavailable", "The server could not confirm that just now. Try again."],
  too_fast: ["rate_limited", "That is too many requests. Wait a few seconds."],
  malformed: ["invalid", "That request is malformed."],
  bad_field: ["invalid", "A field is missing or not valid."],
  bad_token: ["invalid", "Connect with a token of 21 to 128 characters of A-Za-z0-9_-."],
  no_such_request: ["invalid", "There is no such request."],
  following_too_many: ["rate_limited", "This connection follows too many rooms. Unwatch one first."],

  // Getting into a room
  no_such_game: ["invalid", "This server has no such game."],
  no_such_room: ["not_found", "No room has that code. Check it, or ask for a new invite."],
  room_damaged: ["not_found", "That room is damaged and cannot be opened. Start a new one."],
  too_many_wrong_codes: ["rate_limited", "Too many wrong codes came from your network. Wait a minute."],
  too_many_rooms: ["rate_limited", "Too many rooms were opened from your network. Try again later."],
  server_full: ["rate_limited", "This server has all the rooms it can hold. Try again later."],
  no_public_rooms: ["not_allowed", "This server has no public rooms. Invite a friend instead."],
  too_many_spectators: ["rate_limited", "This room has all the spectators it can hold. Try again later."],
  seats_taken: ["room_full", "Both seats are taken. You can watch instead."],
  seated_already: ["not_allowed", "A copy of this command has found you a seat already."],
  locked: ["not_allowed", "This room is locked. Ask the host for the invite link, or watch instead."],
  removed: ["not_allowed", "You were removed from this room. You can still watch."],
  room_closed: ["not_allowed", "Everyone has left this room. You can see how it went, or start a new one."],
  solo_needs_bot: ["not_allowed", "A solo game is for one person and the CPU."],

  // In a room
  not_seated: ["not_seated", "You do not have a seat in this room."],
  host_only: ["not_allowed", "Only the host can do that."],
  turn_over: ["stale_turn", "That turn is over. Look at the game again before you move."],
  not_playing: ["not_allowed", "No match is being played just now."],
  match_not_over: ["not_allowed", "The next match has to wait until this one is over."],
  opponent_left: ["not_allowed", "Your opponent has left. Invite someone new."],
  proposal_gone: ["stale_turn", "That offer no longer stands."],
  own_proposal: ["not_allowed", "Your offer is for the other player to accept."],
  too_soon_to_claim: ["not_allowed", "You have not waited long enough to claim the win."],
  too_soon_to_call_off: [
    "not_allowed",
    "A match between friends can be called off once a move is 5 minutes late.",
  ],
  too_soon_to_remove: ["not_allowed", "Your opponent has not been away long enough to be removed."],
  nobody_to_remove: ["not_allowed", "There is nobody there to remove."],
  chat_off: ["not_allowed", "The host has turned the chat off."],
  public_chat: ["not_allowed", "Public rooms have no chat. Send a reaction instead."],
  public_lock: ["not_allowed", "A public room cannot be locked."],
  spectators_muted: ["not_allowed", "The host has muted the spectators."],
  too_many_reactions: ["rate_limited", "That is a lot of reactions. Try again in a moment."],
  no_suggestions: ["not_allowed", "This room has no words to suggest."],

  // The line and the crowd
  no_line: ["not_allowed", "This room has no line."],
  line_full: ["room_full", "The line is full. You can watch instead."],
  seat_kept_for_line: ["room_full", "The free seat goes to the next in line. Join the line instead."],
  line_decides: ["not_allowed", "The next match will start by itself."],
  evening_over: ["not_allowed", "The evening is over."],
  crowd_or_line: ["not_allowed", "A room can have the crowd or a line of guests, but not both."],
  crowd_cannot_play: ["not_allowed", "The crowd cannot play that game."],
  vote_closed: ["stale_turn", "That vote has closed."],
  seated_voter: ["not_allowed", "You are playing against the crowd, so you have no vote."],
  no_ballots: ["not_allowed", "Nobody has voted yet."],
  not_following: ["not_allowed", "Watch the room before you vote in it."],
  voter_locked_out: [
    "not_allowed",
    "The host locked this room before you came. You can watch, but not vote.",
  ],
  pause_needs_group: ["not_allowed", "Only a room with a line or the crowd can be paused."],
  paused: ["not_allowed", "The game is paused."],
  too_soon_to_take_over: ["not_allowed", "You can take over once the host has been away for a minute."],

  // A player and their devices
  no_such_link: ["not_found", "That code is wrong, used or too old. Make a new one on your other device."],
  no_such_device: ["not_found", "That is not one of your devices."],
  unknown_push_service: ["invalid", "That is not the address of a push service that this server uses."],
  no_push: ["not_allowed", "This server sends no notices."],
  too_many_devices: ["not_allowed", "A player can have {limit} devices. Forget one first."],
  player_full: [
    "not_allowed",
    "Parlour is keeping as much as it can for one player. Delete something first.",
  ],

  // Rock-paper-scissors
  thrown_already: ["not_allowed", "You have already thrown in this round."],

  // Hangman
  not_setter: ["not_allowed", "It is not your turn to set a word."],
  not_guesser: ["not_allowed", "It is not your turn to guess."],
  draw_needs_crowd: [
    "not_allowed",
    "A word can be drawn only against the crowd. Ask for a suggestion instead.",
  ],
  no_word_to_withdraw: ["not_allowed", "You have no word to take back."],
  too_late_to_withdraw: [
    "not_allowed",
    "You can take your word back only once, and only before the first guess.",
  ],
  guess_empty: ["invalid", "Guess a letter or the whole word."],
  guess_too_long: ["invalid", "That guess is longer than any word."],
  other_alphabet: ["invalid", "Guess with the letters of this word's alphabet."],
  not_on_keyboard: ["invalid", "That letter is not on the keyboard, so it costs nothing."],
  guessed_already: ["not_allowed", "You have already guessed that."],
  ballot_not_a_letter: ["invalid", "Vote for a letter or a word that has not been guessed."],
  nothing_to_skip: ["not_allowed", "Only a word that the crowd is guessing can be skipped."],
  no_hint: ["not_allowed", "There is no hint to ask for."],
  hint_on_last_attempt: ["not_allowed", "A hint costs an attempt, and this is your last."],
  rude_word: ["not_allowed", "That word could offend someone in a public room. Try another."],
  public_hint: ["not_allowed", "Public rooms have no hints. Set the word without one."],
  public_word_unknown: [
    "not_allowed",
    "In a public room, choose a word from the dictionary or the word lists.",
  ],
  public_guess_unknown: [
    "not_allowed",
    "In a public room, guess a word from the dictionary or the word lists.",
  ],

  // A word that cannot be played
  too_long: ["invalid", `A word can have at most ${MAX_WORD_LENGTH} characters.`],
  underscore: ["invalid", "A word cannot have an underscore, which would look like a blank."],
  symbol: ["invalid", "A word can have only letters, digits, spaces and punctuation."],
  no_key: ["invalid", "A word can have only Latin, Cyrillic or Greek letters that have a key."],
  too_few_letters: ["invalid", `A word needs at least ${MIN_WORD_LETTERS} letters.`],
  too_many_letters: ["invalid", `A word can have at most ${MAX_WORD_LETTERS} letters.`],
  mixed_alphabets: ["invalid", "A word must keep to one alphabet."],

  // The daily word and challenges
  daily_is_private: ["invalid", "The daily word cannot be played in a public room."],
  no_daily_word: ["invalid", "There is no daily word in that language."],
  not_today: ["invalid", "That date is not today anywhere on Earth. Check your device's clock."],
  one_try_a_day: ["not_allowed", "The daily word is one try a day. Come back tomorrow."],
  no_such_challenge: ["not_found", "No challenge has that code. Check it, or ask for a new link."],
  challenge_only: ["not_allowed", "This room is for its challenge alone."],
  challenge_finished: ["not_allowed", "You have played every word of this challenge."],
  rude_name: ["invalid", "That name can't be shown here. Choose another."],
  challenge_closed: ["not_allowed", "This challenge is closed."],
  no_such_pick_up: [
    "not_found",
    "Nobody in this challenge has that pick-up code. Check it with whoever set it.",
  ],
  practice_only: ["not_allowed", "This room is for its practice alone."],
  nothing_to_practise: ["not_allowed", "You have missed no word of that challenge."],
  challenge_full: ["room_full", "This challenge has {limit} players, and can take no more."],
  challenges_full: ["rate_limited", "This server has all the challenges it can hold. Try again later."],
  too_many_challenges: [
    "rate_limited",
    "Too many challenges were made or corrected from your network. Try again later.",
  ],
  wrong_key: ["not_allowed", "That needs the key of this challenge."],

  // Word lists
  no_such_list: ["invalid", "This server has no such word list. Choose another, or upload it again."],
  list_is_private: ["not_allowed", "Your own word list can be used only in a private room."],
  no_words: ["invalid", "The list has no words."],
  list_deleted: ["not_found", "The list has been deleted."],
  list_changed: ["stale_turn", "That list has been changed on another device."],
  list_too_long: ["invalid", "The list is too long."],
  too_many_uploads: ["rate_limited", "That is a lot of word lists. Try again later."],
  lists_full: ["rate_limited", "This server has no room for more word lists. Ask its host to add yours."],
  reader_busy: ["unavailable", "The server is busy reading other lists. Try again in a moment."],
  not_text: [
    "invalid",
    `This is a document, a picture or another binary file, not plain text or an .xlsx workbook. ${SAVE_AS_CSV}`,
  ],
  broken_workbook: [
    "invalid",
    `This is a workbook or a document that cannot be opened as .xlsx. ${SAVE_AS_CSV}`,
  ],
  broken_json: [
    "invalid",
    "The file looks like JSON, but a bracket, quote or comma is out of place. Mend it, or write one word a line.",
  ],
  too_many_entries: ["invalid", "A list can have at most {limit} entries. Split it into shorter ones."],
  too_large: [
    "invalid",
    "The file unpacks to far more than a word list. Copy the words into a file of their own.",
  ],
  no_such_column: ["invalid", "The file has no column with that number."],
  no_such_sheet: ["invalid", "The workbook has no sheet with that number."],
} satisfies RefusalTable;

export type Reason = keyof typeof REFUSALS;

/** `params` fill the sentence's `{placeholders}`. A caller that can name the very fault gives its own `message`. */
export function refuse(reason: Reason, params?: Params, message?: string): Refusal {
  const [code, sentence] = REFUSALS[reason];
  const fill = (_: string, name: string): string => params?.[name]?.toLocaleString("en") ?? "";
  return new Refusal(code, reason, message ?? sentence.replace(/\{(\w+)\}/g, fill), params);
}
