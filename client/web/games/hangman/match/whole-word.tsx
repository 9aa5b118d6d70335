import { t } from "@lingui/core/macro";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_WORD_LENGTH } from "../../../../../shared/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";

interface WholeWordProps {
  word: Signal<string>;
  /** Of the button that sends it. */
  label: string;
  onSubmit(): unknown;
  onBack(): void;
}

export function WholeWord({ word, label, onSubmit, onBack }: WholeWordProps): VNode {
  return (
    <Form class="stack" onSubmit={onSubmit}>
      <div class="row">
        <TextField
          exact
          label={t`The whole word`}
          text={word}
          maxLength={2 * MAX_WORD_LENGTH}
          inputRef={focusIfIdle}
        />
        <button type="submit" class="button primary">
          {label}
        </button>
      </div>
      <Button onClick={onBack}>{t`Back to the letters`}</Button>
    </Form>
  );
}
