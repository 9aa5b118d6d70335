import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_UPLOAD_ENTRIES } from "../../../shared/protocol/http.ts";
import { MAX_NAME_LENGTH } from "../../../shared/text.ts";
import { linkOrigin, uploadList } from "../app/server.ts";
import { counted } from "../app/wording.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Share } from "../ui/share.tsx";
import { ownList } from "./lists.ts";
import { Understood } from "./understood.tsx";

// These outlive the dialog, so that closing it by accident loses no typing.
const title = signal("");
const pasted = signal("");

export function OwnList({ onUse }: { onUse(list: string): void }): VNode {
  const [isEditing, setEditing] = useState(false);
  const own = ownList.value;
  if (!own || isEditing) return <ListForm onRead={() => setEditing(false)} />;
  return (
    <>
      <Understood reading={own.reading} />
      <div class="row">
        <Button onClick={() => setEditing(true)}>Change it</Button>
        <Button kind="button primary" onClick={() => onUse(own.list)}>
          Use this list
        </Button>
      </div>
      <h3>Practice link for a class</h3>
      <small>Everyone who opens it gets a solo game of their own, and never sees the list.</small>
      <Share label="Practice link" url={`${linkOrigin().origin}/practice/${own.practice}`} />
    </>
  );
}

function ListForm({ onRead }: { onRead(): void }): VNode {
  const [problem, setProblem] = useState("");
  const [isReading, setReading] = useState(false);

  const read = async (file: Blob, fallbackTitle: string): Promise<void> => {
    const name = title.value.trim() || fallbackTitle;
    setReading(true);
    const reply = await uploadList(file, name);
    setReading(false);
    if (!reply.ok) return setProblem(reply.error.message);
    ownList.value = { ...reply, title: name };
    onRead();
  };

  const readFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await read(file, file.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH));
    // Lets the same file be chosen again once it is mended.
    input.value = "";
  };

  return (
    <>
      <TextField label="Title (optional)" text={title} maxLength={MAX_NAME_LENGTH} />
      <label>
        <b>Words, one on each line</b>
        <textarea
          rows={6}
          placeholder={"volcano: a mountain that erupts\nglacier\ncoral reef"}
          value={pasted.value}
          onInput={(event) => {
            pasted.value = event.currentTarget.value;
          }}
        />
      </label>
      <small>A hint may follow each word. Text or CSV, up to {counted(MAX_UPLOAD_ENTRIES, "word")}.</small>
      {problem && (
        <p class="banner" role="alert">
          {problem}
        </p>
      )}
      <div class="row">
        <label class="button">
          Upload a file
          <input type="file" onChange={(event) => readFile(event.currentTarget)} />
        </label>
        <Button
          kind="button primary"
          resting={isReading}
          onClick={() => read(new Blob([pasted.value]), "My list")}
        >
          {isReading ? "Reading…" : "Read the list"}
        </Button>
      </div>
    </>
  );
}
