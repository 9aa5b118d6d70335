import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH } from "../../../shared/protocol/identifiers.ts";
import { formatLink, parseLink } from "../../links.ts";
import { navigate } from "../app/router.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";

const LONGEST_LINK = 300;

/** Takes a room's code however it is spaced, or a whole pasted link. */
export function CodeForm(): VNode {
  const typed = useSignal("");
  const [refused, setRefused] = useState<string>();
  const go = (): void => {
    const text = typed.value.trim();
    const link = parseLink(text) ?? parseLink(`${location.origin}/r/${text.replace(/[\s-]/g, "")}`);
    if (link) navigate(formatLink({ ...link, origin: "" }));
    else setRefused(typed.value);
  };
  return (
    <Form onSubmit={go}>
      <div class="row">
        <TextField exact label="Room code" text={typed} maxLength={LONGEST_LINK} />
        <button type="submit" class="button">
          Go
        </button>
      </div>
      <small role="alert">{refused === typed.value && `A code has ${CODE_LENGTH} letters and digits.`}</small>
    </Form>
  );
}
