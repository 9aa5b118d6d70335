import { batch, type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { withStorage } from "../../../ui/storage.ts";
import type { HangmanRoom } from "./words.ts";

interface Draft {
  word: Signal<string>;
  hint: Signal<string>;
  /** Fills both in. The hint goes when the word is changed, unless the setter has made it their own. */
  suggest(entry: Entry): void;
}

/** What the setter has typed. This tab keeps it through a reload, and for mending if the word is taken back. */
export function useDraft({ code, sitting, match, view }: HangmanRoom): Draft {
  const place = `${sitting} ${match} ${view.wordsPlayed}`;
  const word = useKept(`${code} word`, place);
  const hint = useKept(`${code} hint`, place);
  const suggestedWord = useKept(`${code} suggested word`, place);
  const suggestedHint = useKept(`${code} suggested hint`, place);
  useSignalEffect(() => {
    if (word.value.trim() === suggestedWord.value) return;
    if (hint.peek() === suggestedHint.peek()) hint.value = "";
    suggestedHint.value = "";
  });
  return {
    word,
    hint,
    suggest: (entry) =>
      batch(() => {
        word.value = suggestedWord.value = entry.word;
        hint.value = suggestedHint.value = entry.hint ?? "";
      }),
  };
}

/** Text that this tab keeps under a key, for as long as the room is at the same place in the game. */
function useKept(key: string, place: string): Signal<string> {
  const prefix = `${place}:`;
  const kept = withStorage(() => sessionStorage.getItem(key));
  const text = useSignal(kept?.startsWith(prefix) ? kept.slice(prefix.length) : "");
  useSignalEffect(() => {
    const { value } = text;
    withStorage(() => sessionStorage.setItem(key, prefix + value));
  });
  return text;
}
