import { plural, t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { MAX_UPLOAD_ENTRIES } from "../../../../../shared/protocol/http.ts";
import { MAX_HINT_LENGTH, MAX_TYPED_LENGTH, MAX_WORD_LENGTH } from "../../../../../shared/text.ts";

import { Button, IconButton } from "../../../ui/button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Pager, pageAround, ROWS_A_PAGE } from "../../../ui/pager.tsx";
import { countPlayable, needsFixing, type Verdict, verdictsOn } from "./checks.ts";
import { flawText, wordCount } from "./wording.ts";
import "./word-table.css";

/** A row keeps its key when it is edited, or when one above it is removed. */
const keys = new WeakMap<Entry, symbol>();

function keyOf(entry: Entry): symbol {
  const key = keys.get(entry) ?? Symbol();
  keys.set(entry, key);
  return key;
}

interface WordTableProps {
  entries: Entry[];
  onChange(entries: Entry[]): void;
  maxRows?: number;
}

/** A list's words and hints, to edit. It draws one page of rows, so a long list is as quick as a short one. */
export function WordTable({ entries, onChange, maxRows = MAX_UPLOAD_ENTRIES }: WordTableProps): VNode {
  const table = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState({ row: 0, hasFocus: false });
  const [removed, setRemoved] = useState<{ entry: Entry; row: number }>();
  const verdicts = verdictsOn(entries);
  const total = entries.length;
  const page = pageAround(place.row, total);
  const toFix = verdicts.flatMap((verdict, row) => (needsFixing(verdict) ? row : []));

  useLayoutEffect(() => {
    if (place.hasFocus)
      table.current?.querySelector<HTMLElement>(`[data-row="${place.row + 1}"] input`)?.focus();
  }, [place]);

  const goTo = (row: number): void => setPlace({ row, hasFocus: true });
  const goToNextOf = (rows: number[]): void =>
    goTo(rows.find((row) => place.hasFocus && row > place.row) ?? rows[0] ?? 0);
  const insert = (row: number, entry: Entry): void => {
    if (total >= maxRows) return;
    onChange(entries.toSpliced(row, 0, entry));
    goTo(Math.min(row, total));
  };
  const addRow = (): void => (verdicts.at(-1) === "blank" ? goTo(total - 1) : insert(total, { word: "" }));
  const edit = (row: number, before: Entry, after: Entry): void => {
    setRemoved(undefined);
    keys.set(after, keyOf(before));
    onChange(entries.with(row, after));
  };
  const remove = (row: number, entry: Entry): void => {
    setRemoved(entry.word.trim() ? { entry, row } : undefined);
    onChange(entries.toSpliced(row, 1));
  };
  const putBack = (): void => {
    if (removed) insert(removed.row, removed.entry);
    setRemoved(undefined);
  };
  const word = removed?.entry.word ?? "";

  return (
    <div class="word-table stack" ref={table}>
      <div class="table-bar">
        <b role="status">{wordCount(countPlayable(entries))}</b>
        {toFix.length > 0 && (
          <Button kind="quiet" onClick={() => goToNextOf(toFix)}>
            {plural(
              { count: toFix.length },
              {
                one: "Show the row that can't be played",
                other: "Show the next of # rows that can't be played",
              },
            )}
          </Button>
        )}
      </div>
      {total > ROWS_A_PAGE && <FindWord entries={entries} onFind={goToNextOf} />}
      <Pager label={t`Pages of the list`} page={page} onTurn={(row) => setPlace({ row, hasFocus: false })} />
      <ol aria-label={t`Words and hints`}>
        {entries.slice(page.start, page.end).map((entry, index) => {
          const row = page.start + index;
          return (
            <WordRow
              key={keyOf(entry)}
              number={row + 1}
              entry={entry}
              verdict={verdicts[row]}
              onChange={(after) => edit(row, entry, after)}
              onRemove={() => remove(row, entry)}
              onEnter={() => (row + 1 < total ? goTo(row + 1) : addRow())}
            />
          );
        })}
      </ol>
      {total < maxRows ? (
        <Button onClick={addRow}>{t`Add a word`}</Button>
      ) : (
        <small>{t`This list is full.`}</small>
      )}
      {removed && total < maxRows && (
        <p class="note table-bar removed" role="status">
          {t`Removed “${word}”.`} <Button kind="quiet" onClick={putBack}>{t`Put it back`}</Button>
        </p>
      )}
    </div>
  );
}

interface WordRowProps {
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
  return typeof row === "number" ? t`This word is already in row ${row}.` : flawText(row);
}

function WordRow({ number, entry, verdict, onChange, onRemove, onEnter }: WordRowProps): VNode {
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

function folded(text: string): string {
  return text.trim().normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Finds the rows of a long list whose words hold some text. */
function FindWord({ entries, onFind }: { entries: Entry[]; onFind(rows: number[]): void }): VNode {
  const text = useSignal("");
  const [missing, setMissing] = useState<string>();
  const find = (): void => {
    const wanted = folded(text.value);
    const rows = entries.flatMap(({ word }, row) => (folded(word).includes(wanted) ? row : []));
    if (rows.length > 0) onFind(rows);
    setMissing(rows.length > 0 ? undefined : text.value);
  };
  return (
    <Form onSubmit={find}>
      <div class="row">
        <TextField label={t`Find a word`} text={text} maxLength={MAX_WORD_LENGTH} exact />
        <button type="submit" class="button">{t`Find`}</button>
      </div>
      <small role="status">{missing === text.value && t`It isn't in this list.`}</small>
    </Form>
  );
}
