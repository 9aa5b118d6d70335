import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatLink, parseLink } from "../../../links.ts";
import { Form, TextField } from "../../ui/fields.tsx";
import { navigate } from "../../ui/router.tsx";

const LONGEST_LINK = 300;

/** The links that people are given to something other than a room. */
const OTHER_LINK = /^https?:\/\/[^/]+(\/(?:c\/\S+|practice\/\S+|daily|join#\S+))$/;

function pathFor(text: string): string | undefined {
  const bare = text.replace(/[\s-]/g, "");
  const link = parseLink(text) ?? parseLink(`${location.origin}/r/${bare}`);
  if (/^([A-Z\d]{10}|[A-Z\d]{24})$/i.test(bare)) return `/join#${bare}`;
  // The link may name another of the server's addresses, such as its tunnel's.
  return link ? formatLink({ ...link, origin: "" }) : OTHER_LINK.exec(text)?.[1];
}

/** A dialog that opens gives the focus to the field so marked. */
function markForFocus(field: HTMLInputElement | null): void {
  field?.setAttribute("autofocus", "");
}

/** Takes a room's or a challenge's code however it is spaced, or a whole pasted link. */
export function CodeForm({ takesFocus }: { takesFocus?: boolean }): VNode {
  const typed = useSignal("");
  const [refused, setRefused] = useState<string>();
  const go = (): void => {
    const path = pathFor(typed.value.trim());
    // Only the server can move a pass into its cookie, so such a link is loaded afresh.
    if (path?.includes("pass=")) location.assign(path);
    else if (path) navigate(path);
    else setRefused(typed.value);
  };
  return (
    <Form onSubmit={go}>
      <div class="row">
        <TextField
          exact
          label={t`Room code`}
          text={typed}
          maxLength={LONGEST_LINK}
          inputRef={takesFocus ? markForFocus : undefined}
        />
        <button type="submit" class={takesFocus ? "button primary" : "button"}>{t`Go`}</button>
      </div>
      <small role="alert">{refused === typed.value && t`A code has 6 letters and digits.`}</small>
    </Form>
  );
}
