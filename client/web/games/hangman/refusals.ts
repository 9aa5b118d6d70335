import { t } from "@lingui/core/macro";
import type { HangmanReason } from "../../../../shared/games/hangman/reasons.ts";

export function hangmanRefusals(): Record<HangmanReason, string> {
  return {
    no_such_list: t`This server has no such word list. Choose another, or upload it again.`,
    list_is_private: t`Your own word list can be used only in a private room.`,
    daily_is_private: t`The daily word cannot be played in a public room.`,
    no_daily_word: t`There is no daily word in that language.`,
    not_today: t`That date is not today anywhere on Earth. Check your device's clock.`,
    one_try_a_day: t`The daily word is one try a day. Come back tomorrow.`,
    not_setter: t`It is not your turn to set a word.`,
    not_guesser: t`It is not your turn to guess.`,
    draw_needs_crowd: t`A word can be drawn only against the crowd. Ask for a suggestion instead.`,
    no_word_to_withdraw: t`You have no word to take back.`,
    too_late_to_withdraw: t`You can take your word back only once, and only before the first guess.`,
    guess_empty: t`Guess a letter or the whole word.`,
    guess_too_long: t`That guess is longer than any word.`,
    other_alphabet: t`Guess with the letters of this word's alphabet.`,
    guessed_already: t`You have already guessed that.`,
    ballot_not_a_letter: t`Vote for one letter that has not been guessed.`,
    no_hint: t`There is no hint to ask for.`,
    hint_on_last_attempt: t`A hint costs an attempt, and this is your last.`,
    rude_word: t`That word could offend someone in a public room. Try another.`,
    public_hint: t`Public rooms have no hints. Set the word without one.`,
    public_word_unknown: t`In a public room, choose a word from the dictionary or the word lists.`,
    public_guess_unknown: t`In a public room, guess a word from the dictionary or the word lists.`,
  };
}
