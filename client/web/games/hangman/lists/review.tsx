import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Choices,
  entriesOf,
  type Fate,
  type Preview,
  type ReadLine,
} from "../../../../../shared/games/hangman/words/reading.ts";
import { explain } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";
import { Pager, pageAround } from "../../../ui/pager.tsx";
import { countPlayable } from "./checks.ts";
import { LayoutFields } from "./layout-fields.tsx";
import { previewList } from "./requests.ts";
import { fateText, questionText, wordCount } from "./wording.ts";
import "./review.css";

/** A file or pasted text, and how it was last read. */
export interface Source {
  file: Blob;
  /** The file's name, or empty for pasted text. */
  name: string;
  choices: Choices;
  preview: Preview;
  /** The fates that its owner has chosen. They hold when the file is read another way. */
  fates?: ReadonlyMap<string, Fate>;
}

interface Props {
  source: Source;
  onDone(source: Source): void;
  onBack(): void;
}

const keyOf = ({ line, text }: ReadLine): string => `${line} ${text}`;

/** The lines of a source, with its owner's changes. */
export function linesOf({ preview, fates }: Source): ReadLine[] {
  return preview.lines.map((line) => {
    const fate = fates?.get(keyOf(line));
    if (!fate || fate === line.fate || (fate === "left_out" && line.fate === "heading")) return line;
    return { ...line, fate, flaw: undefined, cause: fate === "left_out" ? "chosen" : undefined };
  });
}

/** Shows every line of a file with its fate, which a tap changes. */
export function Review({ source: first, onDone, onBack }: Props): VNode {
  const [source, setSource] = useState(first);
  const [wanted, setWanted] = useState<Choices>();
  const [problem, setProblem] = useState("");
  const latest = useRef<Choices>(undefined);

  const choose = async (change: Choices): Promise<void> => {
    const choices = { ...(wanted ?? source.choices), ...change };
    latest.current = choices;
    setWanted(choices);
    const preview = await previewList(source.file, choices);
    if (latest.current !== choices) return;
    setWanted(undefined);
    setProblem(preview.ok ? "" : await explain(preview.error));
    if (preview.ok) setSource((now) => ({ ...now, choices, preview }));
  };
  const setFate = (line: ReadLine, fate: Fate): void =>
    setSource((now) => ({ ...now, fates: new Map(now.fates).set(keyOf(line), fate) }));

  const lines = linesOf(source);
  const entries = entriesOf(lines);
  const finish = (): void => onDone({ ...source, preview: { ...source.preview, entries } });
  return (
    <>
      <h3 tabIndex={-1} ref={focusIfIdle}>{t`Have we read this right?`}</h3>
      <LayoutFields
        first={first.preview}
        preview={source.preview}
        choices={wanted ?? source.choices}
        choose={choose}
      />
      <Problem text={problem} />
      <Lines lines={lines} isBusy={wanted !== undefined} onChange={setFate} />
      <div class="review-bar">
        <b role="status">{wordCount(countPlayable(entries))}</b>
        <Button onClick={onBack}>{t`Go back`}</Button>
        <Button
          kind="button primary"
          resting={wanted !== undefined}
          onClick={finish}
        >{t`That's right`}</Button>
      </div>
    </>
  );
}

interface LinesProps {
  lines: ReadLine[];
  isBusy: boolean;
  onChange(line: ReadLine, fate: Fate): void;
}

/** Draws one page of lines, starting with the page of the first line to check. */
function Lines({ lines, isBusy, onChange }: LinesProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const toCheck = lines.flatMap(({ question }, index) => (question ? index : []));
  const [place, setPlace] = useState({ index: toCheck[0] ?? 0, hasFocus: false });
  const page = pageAround(place.index, lines.length);
  useLayoutEffect(() => {
    const row = list.current?.children[place.index - page.start];
    if (place.hasFocus) row?.querySelector<HTMLElement>(":checked")?.focus();
  }, [place]);
  const showNext = (): void => {
    const next = toCheck.find((index) => place.hasFocus && index > place.index);
    setPlace({ index: next ?? toCheck[0] ?? 0, hasFocus: true });
  };
  return (
    <>
      {toCheck.some((index) => index > 3) && (
        <Button kind="quiet" onClick={showNext}>
          {plural(
            { count: toCheck.length },
            { one: "Show the line to check", other: "Show the next of # lines to check" },
          )}
        </Button>
      )}
      <Pager
        label={t`Pages of the list`}
        page={page}
        onTurn={(index) => setPlace({ index, hasFocus: false })}
      />

      <ol class="read-lines" ref={list} aria-label={t`Lines of the list`} aria-busy={isBusy}>
        {lines.slice(page.start, page.end).map((line, offset) => {
          const above = lines[page.start + offset - 1]?.fate;
          const canBeHint = line.fate === "hint" || above === "word" || above === "hint";
          return <LineRow key={page.start + offset} line={line} canBeHint={canBeHint} onChange={onChange} />;
        })}
      </ol>
    </>
  );
}

function LineRow({
  line,
  canBeHint,
  onChange,
}: { line: ReadLine; canBeHint: boolean } & Pick<LinesProps, "onChange">): VNode {
  const id = useId();
  const { fate, question, word, hint, text } = line;
  const options: [Fate, string][] = [
    ["word", t`Word`],
    ["hint", t`Hint`],
    ["left_out", t`Leave out`],
  ];
  const chosen = fate === "heading" ? "left_out" : fate;
  return (
    <li data-fate={fate} class={question && "asked"}>
      <small aria-hidden="true">{line.line}</small>
      <p id={id}>
        {fate === "word" ? (
          <span>
            <b translate={false}>{word}</b>
            {hint && ` ${hint}`}
          </span>
        ) : (
          <span>{text}</span>
        )}
        <small>{question ? questionText(question) : fateText(line)}</small>
      </p>
      <fieldset class="choice" aria-labelledby={id}>
        <div>
          {options.map(([option, label]) => (
            <label
              key={option}
              data-checked={option === chosen}
              data-disabled={option === "hint" && !canBeHint}
            >
              <input
                type="radio"
                name={id}
                checked={option === chosen}
                disabled={option === "hint" && !canBeHint}
                onChange={() => onChange(line, option)}
              />
              {label}
            </label>
          ))}
        </div>
      </fieldset>
    </li>
  );
}
