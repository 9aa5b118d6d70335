import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { MAX_WORD_LENGTH } from "../../../../../shared/text.ts";
import { TextField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";

function folded(text: string): string {
  return text.trim().normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Finds the rows of a long list whose words hold some text. */
export function FindWord({ entries, onFind }: { entries: Entry[]; onFind(rows: number[]): void }): VNode {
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
