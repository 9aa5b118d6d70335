import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Choices,
  MAX_SEPARATOR_LENGTH,
  type Preview,
} from "../../../../../shared/games/hangman/words/reading.ts";
import { Switch } from "../../../ui/fields.tsx";
import { Select } from "./select.tsx";

interface Props {
  preview: Preview;
  choices: Choices;
  isFile: boolean;
  choose(change: Choices): void;
}

/** Another separator or sheet has other columns. */
const AFRESH: Choices = { wordColumn: undefined, hintColumn: undefined, header: undefined };

export function LayoutFields({ preview, choices, isFile, choose }: Props): VNode {
  const { sample, sheets, layout } = preview;
  const wordColumn = choices.wordColumn ?? layout.wordColumn;
  const hintColumn = choices.hintColumn ?? layout.hintColumn;
  const width = Math.max(...sample.map(({ length }) => length), 1);
  const columns = Array.from({ length: width }, (_, index): [number, string] => [
    index + 1,
    [index + 1, sample[0]?.[index]].filter(Boolean).join(" · "),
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
      <Switch
        label={t`The first row is a heading`}
        detail={t`A heading isn't played.`}
        on={choices.header ?? layout.header}
        onChange={(header) => choose({ header })}
      />
      <div class="layout-fields">
        {sheets.length > 1 && (
          <Select
            label={t`Sheet`}
            value={choices.sheet ?? layout.sheet}
            options={sheets.map((name, index) => [index + 1, name])}
            onChange={(sheet) => choose({ ...AFRESH, sheet })}
          />
        )}
        <Select<number | "all">
          label={t`Column of words`}
          value={wordColumn}
          options={[...columns, ["all", t`Every column`]]}
          onChange={chooseWords}
        />
        <Select
          label={t`Column of hints`}
          value={hintColumn}
          options={[
            [0, t`No hints`],
            ...columns.filter(([column]) => wordColumn !== "all" && column !== wordColumn),
          ]}
          onChange={(column) => choose({ wordColumn, hintColumn: column })}
        />
        {sheets.length === 0 && (
          <SeparatorField value={choices.separator ?? layout.separator} choose={choose} />
        )}
        {sheets.length === 0 && isFile && (
          <EncodingField value={choices.encoding ?? layout.encoding} choose={choose} />
        )}
      </div>
    </>
  );
}

interface FieldProps {
  value: string | undefined;
  choose(change: Choices): void;
}

function SeparatorField({ value, choose }: FieldProps): VNode {
  const usual: [string | undefined, string][] = [
    [undefined, t`Work it out`],
    [",", t`Comma`],
    [";", t`Semicolon`],
    ["\t", t`Tab`],
    [":", t`Colon`],
    [" ", t`Space`],
    ["\n", t`Don't split`],
  ];
  const [own, setOwn] = useState(usual.some(([sign]) => sign === value) ? undefined : value);
  const split = (separator: string | undefined): void => choose({ ...AFRESH, separator });
  return (
    <>
      <Select
        label={t`Split each line at`}
        value={own === undefined ? value : ""}
        options={[...usual, ["", t`Something else`]]}
        onChange={(sign) => {
          setOwn(sign === "" ? "" : undefined);
          if (sign !== "") split(sign);
        }}
      />
      {own !== undefined && (
        <label>
          <b>{t`The sign between the columns`}</b>
          <input
            value={own}
            maxLength={MAX_SEPARATOR_LENGTH}
            onInput={({ currentTarget }) => {
              setOwn(currentTarget.value);
              if (currentTarget.value) split(currentTarget.value);
            }}
          />
        </label>
      )}
    </>
  );
}

function EncodingField({ value = "", choose }: FieldProps): VNode {
  const [western, central, cyrillic] = [t`Western European`, t`Central European`, t`Cyrillic`];
  const names: [string, string][] = [
    ["utf-8", "Unicode"],
    ["windows-1252", western],
    ["macroman", western],
    ["windows-1250", central],
    ["iso-8859-2", central],
    ["windows-1251", cyrillic],
    ["koi8-u", cyrillic],
    ["ibm866", cyrillic],
    ["windows-1253", t`Greek`],
    ["windows-1254", t`Turkish`],
  ];
  const options = names.map(([encoding, name]): [string, string] => [encoding, `${name} (${encoding})`]);
  const current = value === "ascii" ? "utf-8" : value;
  return (
    <Select
      label={t`If letters look wrong, try`}
      value={current}
      options={names.some(([encoding]) => encoding === current) ? options : [[current, current], ...options]}
      onChange={(encoding) => choose({ encoding })}
    />
  );
}
