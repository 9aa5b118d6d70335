import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { previewList } from "./requests.ts";
import { Review, type Source } from "./review.tsx";

/** It outlives the form, so that closing a dialog by accident loses no typing. */
const pasted = signal("");

/** Takes pasted words or a file, and asks about it where the reader is unsure. */
export function AddWords({ onAdd }: { onAdd(source: Source): void }): VNode {
  const [problem, setProblem] = useState("");
  const [isReading, setReading] = useState(false);
  const [unsure, setUnsure] = useState<Source>();

  const add = (source: Source): void => {
    if (!source.name) pasted.value = "";
    onAdd(source);
  };

  const read = async (file: Blob, name: string): Promise<void> => {
    const choices = name ? { title: name } : { encoding: "utf-8" };
    setProblem("");
    setReading(true);
    const preview = await previewList(file, choices);
    setReading(false);
    if (!preview.ok) setProblem(await explain(preview.error));
    else if (preview.lines.length === 0) setProblem(t`There are no words in that.`);
    else
      (preview.reading.unsure || preview.entries.length === 0 ? setUnsure : add)({
        file,
        name,
        choices,
        preview,
      });
  };

  const readFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file && !isReading) await read(file, file.name.replace(/(.)\.\w+$/, "$1"));
    // Lets the same file be chosen again once it is mended.
    input.value = "";
  };

  const readPasted = async (): Promise<void> => {
    if (pasted.value.trim()) await read(new Blob([pasted.value]), "");
    else setProblem(t`Type or paste some words first, or upload a file.`);
  };

  if (unsure) return <Review source={unsure} onDone={add} onBack={() => setUnsure(undefined)} />;
  return (
    <>
      <label>
        <b>{t`Words, one on each line`}</b>
        <textarea
          rows={6}
          placeholder={t`volcano: a mountain that erupts\nglacier\ncoral reef`}
          autocapitalize="none"
          value={pasted.value}
          onInput={({ currentTarget }) => {
            pasted.value = currentTarget.value;
          }}
        />
      </label>
      <small>{t`A hint may follow each word. You can also paste from a spreadsheet, or upload an Excel, CSV, text or Anki file.`}</small>
      <Problem text={problem} />
      <div class="row">
        <label class="button">
          {t`Upload a file`}
          <input type="file" onChange={({ currentTarget }) => readFile(currentTarget)} />
        </label>
        <Button kind="button primary" resting={isReading} onClick={readPasted}>
          {isReading ? t`Reading…` : t`Read the list`}
        </Button>
      </div>
    </>
  );
}
