import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, type ButtonKind } from "./button.tsx";

const COPIED_MS = 2_000;

/** Whether the text reached the clipboard. Plain HTTP has only the older way. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    let isFilled = false;
    const fill = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
      isFilled = true;
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy") && isFilled;
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}

function select(field: HTMLTextAreaElement | null): void {
  field?.select();
}

interface CopyButtonProps {
  label: string;
  text: string;
  kind?: ButtonKind;
  /** Adds a button for the device's share sheet, if it has one. */
  share?: ShareData | undefined;
}

/** Says "Copied" only when it was. Otherwise it hands over the text to copy by hand. */
export function CopyButton({ label, text, kind, share }: CopyButtonProps): VNode {
  const [outcome, setOutcome] = useState<"copied" | "failed">();
  useEffect(() => {
    const timer = outcome === "copied" ? setTimeout(() => setOutcome(undefined), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  const copyText = async (): Promise<void> => setOutcome((await copy(text)) ? "copied" : "failed");
  // Closing the sheet needs no answer. If it would not open, the text is copied instead.
  const openSheet = (): Promise<unknown> =>
    navigator.share(share).catch((error: Error) => (error.name === "AbortError" ? undefined : copyText()));
  return (
    <>
      <Button kind={kind} onClick={copyText}>
        <span class="swap" aria-live="polite" data-widest={label}>
          {outcome === "copied" ? t`Copied` : label}
        </span>
      </Button>
      {share && "share" in navigator && <Button onClick={openSheet}>{t`Share`}</Button>}
      {outcome === "failed" && (
        <label class="by-hand">
          <small role="alert">{t`This browser would not copy. Copy it from here:`}</small>
          <textarea ref={select} readOnly value={text} />
        </label>
      )}
    </>
  );
}
