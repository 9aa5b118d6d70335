import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Choices, isDoubt, type Preview } from "../../../../../shared/games/hangman/words/reading.ts";
import { refusalText } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/hooks.ts";
import { LayoutFields } from "./layout-fields.tsx";
import { previewList } from "./requests.ts";
import { remarkText, wordCount } from "./wording.ts";
import "./questions.css";

/** A file or pasted text, and how it was last read. */
export interface Source {
  file: Blob;
  /** The file's name, or empty for pasted text. */
  name: string;
  choices: Choices;
  preview: Preview;
}

interface Props {
  source: Source;
  onDone(source: Source): void;
  onBack(): void;
}

/** Shows the top of a file as a table, and reads it again at each answer. */
export function Questions({ source: first, onDone, onBack }: Props): VNode {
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
    setProblem(preview.ok ? "" : refusalText(preview.error));
    if (preview.ok) setSource({ ...source, choices, preview });
  };

  const { preview } = source;
  // The first questions stay, so that the fields beneath them never move.
  const doubts = new Set(first.preview.remarks.filter(isDoubt).map(remarkText));
  return (
    <>
      <h3 tabIndex={-1} ref={focusIfIdle}>{t`Have we read this right?`}</h3>
      {doubts.size > 0 && (
        <ul class="note doubts">
          {[...doubts].map((doubt) => (
            <li key={doubt}>{doubt}</li>
          ))}
        </ul>
      )}
      <Sample preview={preview} isBusy={wanted !== undefined} />
      <LayoutFields
        preview={preview}
        choices={wanted ?? source.choices}
        isFile={source.name !== ""}
        choose={choose}
      />
      <Problem text={problem} />
      <b role="status">{wordCount(preview.reading.words.length)}</b>
      <div class="row">
        <Button onClick={onBack}>{t`Go back`}</Button>
        <Button
          kind="button primary"
          resting={wanted !== undefined}
          onClick={() => onDone(source)}
        >{t`That's right`}</Button>
      </div>
    </>
  );
}

function Sample({ preview: { sample, layout }, isBusy }: { preview: Preview; isBusy: boolean }): VNode {
  const columns = Array.from(
    { length: Math.max(...sample.map(({ length }) => length), 1) },
    (_, index) => index + 1,
  );
  const roleOf = (column: number): "word" | "hint" | "none" => {
    if (layout.wordColumn === "all" || layout.wordColumn === column) return "word";
    return layout.hintColumn === column ? "hint" : "none";
  };
  const names = { word: t`Word`, hint: t`Hint`, none: t`Not used` };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="sample" tabIndex={0} aria-label={t`The first rows`} aria-busy={isBusy}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} class={`as-${roleOf(column)}`}>
                {column} · {names[roleOf(column)]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sample.map((cells, row) => (
            <tr key={row}>
              {columns.map((column) => (
                <td key={column} class={`as-${roleOf(column)}`}>
                  {row === 0 && layout.header ? <s>{cells[column - 1]}</s> : cells[column - 1]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
