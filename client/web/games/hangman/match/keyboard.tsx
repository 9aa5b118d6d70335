import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import { keyOf } from "../../../../../shared/games/hangman/words/keyboard.ts";
import { isLetter } from "../../../../../shared/games/hangman/words/letters.ts";
import { useGameKeys } from "../../../ui/hooks.ts";
import "./keyboard.css";
import type { Signal } from "@preact/signals";
import { MAX_WORD_LENGTH } from "../../../../../shared/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";

/** Only a word with letters from several languages has more keys than this, and needs the wider grid. */
const MOST_USUAL_KEYS = 48;
const COLUMNS = { usual: 10, wide: 12 };

type Mark = "hit" | "miss" | "sent";

interface KeyboardProps {
  view: HangmanView;
  /** Guesses on their way to the server. */
  sent: string[];
  /** The key that a voter has voted for. */
  chosen?: string | undefined;
  /** Keys that the player is asked to choose between. */
  offered: string[];
  isLive: boolean;
  onGuess(letter: string): void;
  /** Buttons to follow the last key. */
  children: ComponentChildren;
}

/** The room's alphabet in order, which suits every layout of real keys equally. */
export function Keyboard({ view, sent, chosen, offered, isLive, onGuess, children }: KeyboardProps): VNode {
  const { keys, misses, guessed, solo, againstCrowd } = view;
  const columns = keys.length > MOST_USUAL_KEYS ? COLUMNS.wide : COLUMNS.usual;
  // The buttons share the last row of keys if it has room. A solo player and the crowd's host have two of them.
  const spare = columns - (keys.length % columns);
  const span = spare < (solo || againstCrowd ? 4 : 3) ? columns : spare;
  const markOf = (letter: string): Mark | undefined => {
    if (misses.includes(letter)) return "miss";
    if (guessed.includes(letter)) return "hit";
    return sent.includes(letter) ? "sent" : undefined;
  };
  return (
    <div
      class="keyboard"
      data-live={isLive}
      style={{ "--columns": columns, "--rows": Math.ceil((keys.length + span) / columns), "--span": span }}
    >
      {keys.map((letter) => {
        const mark = markOf(letter);
        return (
          <button
            key={letter}
            ref={letter === offered[0] ? takeFocus : undefined}
            type="button"
            translate={false}
            class={`button key ${mark ?? ""}`}
            data-offered={offered.includes(letter)}
            aria-label={mark && nameOfKey(letter, mark)}
            aria-pressed={letter === chosen || undefined}
            aria-disabled={!isLive || mark !== undefined}
            onClick={() => mark || onGuess(letter)}
          >
            {letter}
          </button>
        );
      })}
      <div class="beside-keys">{children}</div>
    </div>
  );
}

function takeFocus(key: HTMLElement | null): void {
  key?.focus();
}

function nameOfKey(letter: string, mark: Mark): string {
  return { hit: t`${letter}, right`, miss: t`${letter}, wrong`, sent: t`${letter}, sent` }[mark];
}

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
  const [offer, setOffer] = useState<{ keys: string[]; guesses: number }>({ keys: [], guesses: 0 });
  // Unconfirmed guesses are counted, so that their confirmation does not cancel the choice of an accent.
  const guesses = new Set([...view.guessed, ...sent]).size;
  useGameKeys((typed) => {
    const isAccented = followsDeadKey.current;
    followsDeadKey.current = typed === "Dead";
    if (typed === "Dead" || !isLetter(typed)) return;
    const keys = isAccented ? accentedKeys(typed, view.keys) : [];
    const untried = keys.filter((key) => !view.guessed.includes(key));
    setOffer({ keys: keys.length > 1 ? untried : [], guesses });
    if (keys.length <= 1) onLetter(keys[0] ?? keyOf(typed, view));
  });
  return offer.guesses === guesses ? offer.keys : [];
}

/** The keys that are this bare letter with an accent. */
function accentedKeys(letter: string, keys: readonly string[]): string[] {
  const bare = letter.toLowerCase();
  return keys.filter((key) => key !== bare && key.normalize("NFD").startsWith(bare));
}

interface WholeWordProps {
  word: Signal<string>;
  /** Of the button that sends it. */
  label: string;
  onSubmit(): unknown;
  onBack(): void;
}

export function WholeWord({ word, label, onSubmit, onBack }: WholeWordProps): VNode {
  return (
    <Form class="stack" onSubmit={onSubmit}>
      <div class="row">
        <TextField
          exact
          label={t`The whole word`}
          text={word}
          maxLength={2 * MAX_WORD_LENGTH}
          inputRef={focusIfIdle}
        />
        <button type="submit" class="button primary">
          {label}
        </button>
      </div>
      <Button onClick={onBack}>{t`Back to the letters`}</Button>
    </Form>
  );
}
