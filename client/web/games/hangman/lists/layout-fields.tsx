import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Choices,
  isQuestion,
  MAX_SEPARATOR_LENGTH,
  type Preview,
} from "../../../../../shared/games/hangman/words/reading.ts";
import { Button } from "../../../ui/button.tsx";
import { Select } from "./select.tsx";
import { questionText } from "./wording.ts";

interface Props {
  /** The first reading. Its questions stay, so that the fields beneath them never move. */
  first: Preview;
  preview: Preview;
  choices: Choices;
  choose(change: Choices): void;
}

/** Another separator or sheet has other columns. */
const AFRESH: Choices = { wordColumn: undefined, hintColumn: undefined };
/** Runs of signs, single tabs and spaces. */
const SIGNS = /[^\p{L}\p{M}\p{N}\s]+|\s/gu;

/** The choices about a whole file. Each is offered as what it would make of the file's own lines. */
export function LayoutFields({ first, preview, choices, choose }: Props): VNode {
  const asked = first.remarks
    .filter(isQuestion)
    .filter(({ kind, lines }) => lines.length === 0 || kind === "one_phrase" || kind === "punctuation");
  const [isOpen, setOpen] = useState(asked.length > 0);
  if (!isOpen) return <Button kind="quiet" onClick={() => setOpen(true)}>{t`Read it another way`}</Button>;

  const { sheets, spellings, layout } = preview;
  const encoding = choices.encoding ?? layout.encoding;
  const current = spellings.find((each) => each.encoding === encoding)?.text;
  const readable = spellings.filter(({ text }) => text === current || !/[\ufffd\p{S}\p{C}]/u.test(text));
  const distinct = readable.filter(
    ({ text }, index) => readable.findIndex((each) => each.text === text) === index,
  );
  return (
    <>
      {asked.map(
        ({ kind, lines }) =>
          lines.length === 0 && (
            <p class="note" key={kind}>
              {questionText(kind)}
            </p>
          ),
      )}
      <div class="layout-fields">
        {distinct.length > 1 && (
          <Select
            label={t`The right spelling`}
            value={encoding}
            options={distinct.map((each) => [each.encoding, each.text])}
            onChange={(chosen) => choose({ encoding: chosen })}
          />
        )}
        {sheets.length > 1 && (
          <Select
            label={t`Sheet`}
            value={choices.sheet ?? layout.sheet}
            options={sheets.map((name, index) => [index + 1, name])}
            onChange={(sheet) => choose({ ...AFRESH, sheet })}
          />
        )}
        <ColumnFields preview={preview} choices={choices} choose={choose} />
        {sheets.length === 0 && <SplitField first={first} choices={choices} choose={choose} />}
      </div>
    </>
  );
}

function ColumnFields({ preview: { sample, layout }, choices, choose }: Omit<Props, "first">): VNode | null {
  const wordColumn = choices.wordColumn ?? layout.wordColumn;
  const hintColumn = choices.hintColumn ?? layout.hintColumn;
  const width = Math.max(...sample.map(({ length }) => length), 1);
  if (width < 2) return null;
  const columns = Array.from({ length: width }, (_, index): [number, string] => [
    index + 1,
    `${sample
      .flatMap((cells) => cells[index] || [])
      .slice(0, 3)
      .join(", ")}…`,
  ]);
  const chooseWords = (column: number | "all"): void => {
    const swapped = column === hintColumn ? Number(wordColumn) || 0 : hintColumn;
    choose({
      wordColumn: column,
      hintColumn: column === "all" || wordColumn === "all" ? undefined : swapped,
    });
  };
  return (
    <>
      <Select<number | "all">
        label={t`The words are`}
        value={wordColumn}
        options={[...columns, ["all", t`All of these`]]}
        onChange={chooseWords}
      />
      <Select
        label={t`The hints are`}
        value={hintColumn}
        options={[
          [0, t`No hints`],
          ...columns.filter(([column]) => wordColumn !== "all" && column !== wordColumn),
        ]}
        onChange={(column) => choose({ wordColumn, hintColumn: column })}
      />
    </>
  );
}

/** Shows one line divided at each sign that it holds. */
function SplitField({ first: { lines }, choices, choose }: Omit<Props, "preview">): VNode | null {
  const entries = lines.filter(({ fate, flaw }) => fate === "word" || flaw);
  const asked = entries.find(({ question }) => question === "one_phrase" || question === "punctuation");
  const text = (asked ?? entries[0])?.text ?? "";
  const signs = [...new Set(text.match(SIGNS))].filter((sign) => sign.length <= MAX_SEPARATOR_LENGTH);
  if (signs.length === 0) return null;
  const divided = (sign: string): string =>
    text
      .split(sign)
      .map((part) => `“${part.trim()}”`)
      .slice(0, 4)
      .join(" + ");
  return (
    <Select
      label={t`Divide each line like this`}
      value={choices.separator}
      options={[
        [undefined, t`Work it out`],
        ["\n", `“${text}”`],
        ...signs.map((sign): [string, string] => [sign, divided(sign)]),
      ]}
      onChange={(separator) => choose({ ...AFRESH, separator })}
    />
  );
}
