import type { VNode } from "preact";

/** What went wrong in a form, if anything did. */
export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="banner" role="alert">
      {text}
    </p>
  ) : null;
}
