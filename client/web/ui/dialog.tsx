import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./button.tsx";
import { isSecondTap } from "./second-tap.ts";
import "./dialog.css";

interface SheetProps {
  title: string;
  children(close: () => void): ComponentChildren;
}

/** A sheet, and the button that `opener` draws for it. */
export function Dialog({ opener, ...sheet }: SheetProps & { opener(open: () => void): VNode }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {opener(() => setOpen(true))}
      {isOpen && <Sheet {...sheet} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A modal sheet. The browser traps the focus in it, closes it on Escape and gives the focus back. */
export function Sheet({ title, onClose, children }: SheetProps & { onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  // A selection that is dragged out of the sheet also ends in a click outside it.
  const wasPressedOutside = useRef(false);
  const press = (event: PointerEvent): void => {
    wasPressedOutside.current = isOnBackdrop(event) && !isSecondTap(event);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has Escape.
    <dialog
      ref={dialog}
      class="card"
      aria-label={title}
      onClose={onClose}
      onPointerDown={press}
      onClick={(event) => wasPressedOutside.current && isOnBackdrop(event) && close()}
    >
      <div class="dialog-title">
        <h2>{title}</h2>
        <IconButton icon="close" label={t`Close`} onClick={close} />
      </div>
      <div class="stack">{children(close)}</div>
    </dialog>
  );
}

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  if (target !== currentTarget || !(target instanceof Element)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
