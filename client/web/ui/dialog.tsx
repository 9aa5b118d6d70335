import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./button.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** Draws the button that opens it. */
  opener(open: () => void): VNode;
  children(close: () => void): ComponentChildren;
}

/** A modal sheet. The browser traps the focus in it, closes it on Escape and gives the focus back. */
export function Dialog({ title, opener, children }: DialogProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);
  return (
    <>
      {opener(() => setOpen(true))}
      {isOpen && (
        <dialog ref={dialog} class="card" aria-label={title} closedby="any" onClose={() => setOpen(false)}>
          <div class="dialog-title">
            <h2>{title}</h2>
            <IconButton icon="close" label="Close" onClick={close} />
          </div>
          <div class="stack">{children(close)}</div>
        </dialog>
      )}
    </>
  );
}
