import { plural, t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { SavedList } from "../../../../../shared/games/hangman/player-data.ts";
import { keysBeyondAlphabet } from "../../../../../shared/games/hangman/words/keyboard.ts";
import { isNote } from "../../../../../shared/games/hangman/words/reading.ts";
import { shortened } from "../../../../../shared/games/hangman/words/word-list.ts";
import { type Language, WORD_LANGUAGES } from "../../../../../shared/languages.ts";
import { MAX_TITLE_LENGTH, MAX_UPLOAD_ENTRIES } from "../../../../../shared/protocol/http.ts";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { refusalText } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { languageName } from "../../../ui/language.ts";
import { AddWords } from "./add-words.tsx";
import { LetteringFields } from "./choices.tsx";
import { optionsOf } from "./list-option.ts";
import { editList, isCopy, isSaved, newList, troubles, useList } from "./my-lists.ts";
import { linesOf, Review, type Source } from "./review.tsx";
import { WordTable } from "./word-table.tsx";
import { noteText, someOf } from "./wording.ts";

const LINES_QUOTED = 5;

/** The file that a list was last read from, until the page is closed. */
const lastRead = signal<{ id: string; source: Source } | null>(null);

export function listFrom(source: Source): SavedList {
  const list = newList(source.name || titleIn(source), source.preview.entries);
  lastRead.value = { id: list.id, source };
  return list;
}

/** The heading above the first word, unless its owner made a word of it. */
function titleIn(source: Source): string {
  const isChanged = linesOf(source)[0]?.fate === "word";
  return isChanged ? "" : shortened(source.preview.reading.title ?? "", MAX_TITLE_LENGTH);
}

/** Asks about a list whose letters belong to another language, when it is new and whenever accents count. */
export function LanguageQuestion({
  list: { id, version, language, exact, entries },
}: {
  list: SavedList;
}): VNode | null {
  const [isNew] = useState(version <= 1);
  const [isAnswered, setAnswered] = useState(false);
  const fits = (each: Language): boolean =>
    !keysBeyondAlphabet(entries, "latin", { language: each, exact: true });
  const others = isAnswered || !(isNew || exact) || fits(language) ? [] : WORD_LANGUAGES.filter(fits);
  if (others.length === 0) return null;
  const answer = (chosen: Language): void => {
    setAnswered(true);
    editList(id, { language: chosen });
  };
  return (
    <div class="note row">
      <p>{t`Which language are these words in? It decides the keys that players get.`}</p>
      {[...others, language].map((each) => (
        <Button key={each} onClick={() => answer(each)}>
          {languageName(each)}
        </Button>
      ))}
    </div>
  );
}

/** A list's name and language. */
export function ListSettings({ list: { id, title, language, exact } }: { list: SavedList }): VNode {
  return (
    <>
      <label>
        <b>{t`Name of the list`}</b>
        <input
          value={title}
          placeholder={t`My list`}
          maxLength={MAX_TITLE_LENGTH}
          onInput={({ currentTarget }) => editList(id, { title: currentTarget.value })}
        />
      </label>
      <LetteringFields
        options={{ language, exact }}
        change={(some) => editList(id, { language: some.language ?? language, exact: some.exact ?? exact })}
      />
    </>
  );
}

/** A list's table. Every change is saved at once. */
export function ListWords({ list }: { list: SavedList }): VNode {
  const { id, entries } = list;
  return (
    <>
      <Saving id={id} />
      {lastRead.value?.id === id && <HowItWasRead list={list} source={lastRead.value.source} />}
      <WordTable entries={entries} onChange={(edited) => editList(id, { entries: edited })} />
      <Dialog title={t`Add more words`} kind="quiet" label={t`Paste or upload more words`}>
        {(close) => <MoreWords list={list} onDone={close} />}
      </Dialog>
    </>
  );
}

/** Says what has become of the edits, unless they were simply saved. */
function Saving({ id }: { id: string }): VNode | null {
  const trouble = isSaved(id) ? undefined : troubles.value[id];
  if (!trouble) {
    return isCopy(id) ? (
      <p
        class="note"
        role="status"
      >{t`This list was changed or deleted somewhere else while you were editing it. So that nothing is lost, your version is now this copy.`}</p>
    ) : null;
  }
  const why = trouble.error.code === "unavailable" ? t`Parlour is out of reach.` : refusalText(trouble.error);
  const where = trouble.isStored
    ? t`Your changes are kept on this device until they can be saved.`
    : t`Your changes are not saved yet. Download the list before you close the page.`;
  return <Problem text={`${why} ${where}`} />;
}

function MoreWords({ list, onDone }: { list: SavedList; onDone(): void }): VNode {
  const [isTooMany, setTooMany] = useState(false);
  const add = (source: Source): void => {
    const entries = [...list.entries, ...source.preview.entries];
    setTooMany(entries.length > MAX_UPLOAD_ENTRIES);
    if (entries.length > MAX_UPLOAD_ENTRIES) return;
    editList(list.id, { entries, title: list.title || titleIn(source) });
    lastRead.value = { id: list.id, source };
    onDone();
  };
  return (
    <>
      <AddWords onAdd={add} />
      {isTooMany && (
        <Problem text={refusalText({ reason: "too_many_entries", params: { limit: MAX_UPLOAD_ENTRIES } })} />
      )}
    </>
  );
}

function HowItWasRead({ list, source }: { list: SavedList; source: Source }): VNode | null {
  const { reading, remarks, entries } = source.preview;
  const notes = remarks.filter(isNote).map(({ kind, lines, more }) => noteText(kind, lines, more));
  const leftOut = linesOf(source).filter(
    ({ fate, cause }) => fate === "heading" || (cause && cause !== "repeat" && cause !== "layout"),
  );
  const quoted = leftOut.slice(0, LINES_QUOTED).map(({ text }) => `“${text}”`);
  const lines = someOf(quoted, leftOut.length - quoted.length);
  if (leftOut.length > 0) notes.unshift(t`Left out: ${lines}.`);
  if (reading.duplicates > 0)
    notes.push(
      plural(
        { count: reading.duplicates },
        {
          one: "# repeated word was left out.",
          other: "# repeated words were left out.",
        },
      ),
    );
  // Reading it again would undo any edits.
  const isUnedited = list.entries === entries;
  if (notes.length === 0 && !isUnedited) return null;
  const replace = (again: Source): void => {
    editList(list.id, { entries: again.preview.entries });
    lastRead.value = { id: list.id, source: again };
  };
  return (
    <div class="note">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {isUnedited && (
        <Dialog title={t`See how each line was read`} kind="quiet">
          {(close) => (
            <Review
              source={source}
              onBack={close}
              onDone={(again) => {
                close();
                replace(again);
              }}
            />
          )}
        </Dialog>
      )}
    </div>
  );
}

interface OwnListProps {
  /** The list to edit. Without one, a new list is made. */
  id?: string | undefined;
  onChoose(options: MatchOptions): void;
  onDone(): void;
}

/** Makes or edits a list without leaving a match's options, which follow it. */
export function OwnList({ id, onChoose, onDone }: OwnListProps): VNode {
  const [listId, setListId] = useState(id);
  if (listId) return <ChosenList id={listId} onChoose={onChoose} onDone={onDone} />;
  return <AddWords onAdd={(source) => setListId(listFrom(source).id)} />;
}

function ChosenList({ id, onChoose, onDone }: OwnListProps & { id: string }): VNode {
  const { list, error } = useList(id);
  useLayoutEffect(() => list && onChoose(optionsOf(list)), [list?.id, list?.language, list?.exact]);
  if (!list) return error ? <Problem text={refusalText(error)} /> : <p class="loading">{t`One moment…`}</p>;
  return (
    <>
      <LanguageQuestion list={list} />
      <Button kind="button primary" onClick={onDone}>{t`Use this list`}</Button>
      <ListWords list={list} />
      <ListSettings list={list} />
    </>
  );
}
