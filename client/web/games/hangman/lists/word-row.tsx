import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { MAX_TYPED_LENGTH } from "../../../../../shared/games/hangman/words/playable.ts";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { MAX_HINT_LENGTH } from "../../../../../shared/text.ts";
import { IconButton } from "../../../ui/button.tsx";
import { needsFixing, type Verdict } from "./checks.ts";
import { flawTexts } from "./flaws.ts";

interface Props {
  number: number;
  entry: Entry;
  verdict: Verdict | undefined;
  onChange(entry: Entry): void;
  onRemove(): void;
  onEnter(): void;
}

function problemOf(verdict: Verdict | undefined): string | undefined {
  if (!needsFixing(verdict)) return undefined;
  const row = verdict;
  return typeof row === "number" ? t`This word is already in row ${row}.` : flawTexts()[row];
}

export function WordRow({ number, entry, verdict, onChange, onRemove, onEnter }: Props): VNode {
  const id = useId();
  const problem = problemOf(verdict);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing) onEnter();
  };
  return (
    <li class="word-row" data-row={number} data-verdict={verdict}>
      <small aria-hidden="true">{number}</small>
      <input
        class="row-word"
        aria-label={t`Word ${number}`}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && id}
        placeholder={t`Word`}
        autocapitalize="none"
        enterkeyhint="next"
        maxLength={MAX_TYPED_LENGTH}
        value={entry.word}
        onInput={({ currentTarget }) => onChange({ ...entry, word: currentTarget.value })}
        onKeyDown={onKeyDown}
      />
      <input
        class="row-hint"
        aria-label={t`Hint ${number}`}
        placeholder={t`Hint (optional)`}
        enterkeyhint="next"
        maxLength={MAX_HINT_LENGTH}
        value={entry.hint ?? ""}
        onInput={({ currentTarget }) => onChange({ ...entry, hint: currentTarget.value })}
        onKeyDown={onKeyDown}
      />
      <IconButton icon="close" label={t`Remove row ${number}`} onClick={onRemove} />
      {problem && <p id={id}>{problem}</p>}
    </li>
  );
}
