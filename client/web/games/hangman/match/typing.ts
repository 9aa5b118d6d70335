import { useRef, useState } from "preact/hooks";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import { keyOf } from "../../../../../shared/games/hangman/words/keyboard.ts";
import { isLetter } from "../../../../../shared/games/hangman/words/letters.ts";
import { useGameKeys } from "../../../ui/hooks.ts";

/**
 * Hands on each letter that is typed. Outside a text field, some browsers report a dead key without saying which
 * accent it is, and then the bare letter. If several keys could be meant, they are returned for the player to pick.
 */
export function useTypedLetters(
  view: HangmanView,
  sent: string[],
  onLetter: (letter: string) => void,
): string[] {
  const followsDeadKey = useRef(false);
  const [doubt, setDoubt] = useState<{ keys: string[]; guesses: number }>({ keys: [], guesses: 0 });
  // Guesses on their way count already, so that only a new one ends the doubt.
  const guesses = new Set([...view.guessed, ...sent]).size;
  useGameKeys((typed) => {
    const isAccented = followsDeadKey.current;
    followsDeadKey.current = typed === "Dead";
    if (typed === "Dead" || !isLetter(typed)) return;
    const keys = isAccented ? accentedKeys(typed, view.keys) : [];
    const untried = keys.filter((key) => !view.guessed.includes(key));
    setDoubt({ keys: keys.length > 1 ? untried : [], guesses });
    if (keys.length <= 1) onLetter(keys[0] ?? keyOf(typed, view));
  });
  return doubt.guesses === guesses ? doubt.keys : [];
}

/** The keys that are this bare letter with an accent. */
function accentedKeys(letter: string, keys: readonly string[]): string[] {
  const bare = letter.toLowerCase();
  return keys.filter((key) => key !== bare && key.normalize("NFD").startsWith(bare));
}
