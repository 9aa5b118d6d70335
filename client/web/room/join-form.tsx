import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { NameField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";

/** A visitor's way to the free seat. */
export interface Seating {
  /** Whether a seat is free, and their link opens it. */
  isOpen: boolean;
  isSitting: boolean;
  sit(): unknown;
}

export function JoinForm({ isSitting, sit }: Seating): VNode {
  return (
    <Form class="stack" onSubmit={sit}>
      <NameField />
      <button type="submit" class="button primary">
        {isSitting ? t`Joining…` : t`Join the game`}
      </button>
    </Form>
  );
}
