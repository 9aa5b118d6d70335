import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonKind, IconButton } from "./button.tsx";
import type { IconName } from "./icon.tsx";
import { isSecondTap } from "./second-tap.ts";
import "./dialog.css";

interface SheetProps {
  title: string;
  /** An opening paragraph. */
  detail?: string | undefined;
  /** The content has a `.scrolls` part, and the rest stays in place. */
  hasScroller?: boolean;
  children?: VNode | (VNode | false | undefined)[] | ((close: () => void) => ComponentChildren);
}

export interface DialogProps extends SheetProps {
  /** What the button says, if not the title. */
  label?: string;
  kind?: ButtonKind;
  /** Shown in place of the label. */
  icon?: IconName | undefined;
  /** Shown in place of the label, where that needs more than words. */
  buttonContent?: VNode;
  onClose?(): void;
}

/** A button, and the sheet that it opens. */
export function Dialog(props: DialogProps): VNode {
  const { title, label = title, kind, icon, buttonContent, onClose, ...sheet } = props;
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  const closed = (): void => {
    setOpen(false);
    onClose?.();
  };
  const button = icon ? (
    <IconButton icon={icon} label={label} onClick={open} />
  ) : (
    <Button kind={kind} onClick={open}>
      {buttonContent ?? label}
    </Button>
  );
  return (
    <>
      {button}
      {isOpen && <Sheet title={title} {...sheet} onClose={closed} />}
    </>
  );
}

export interface ConfirmProps extends Omit<DialogProps, "children"> {
  yes: string;
  /** The label of a button that backs out, which is then the main one. */
  no?: string;
  onYes(): unknown;
  /** Give this to keep the dialog open after a yes, so that it can show how the request went. */
  isBusy?: boolean;
  children?: ComponentChildren;
}

/** A button that asks before it acts. */
export function Confirm({ yes, no, onYes, isBusy, children, ...dialog }: ConfirmProps): VNode {
  const content = (close: () => void): VNode => {
    const confirm = (): void => {
      if (isBusy === undefined) close();
      onYes();
    };
    return (
      <>
        {children}
        <div class="row">
          {no && (
            <Button kind="button primary" onClick={close}>
              {no}
            </Button>
          )}
          <Button kind={no ? "button" : "button primary"} resting={isBusy} onClick={confirm}>
            {yes}
          </Button>
        </div>
      </>
    );
  };
  return <Dialog {...dialog}>{content}</Dialog>;
}

/** A modal sheet. The browser traps the focus in it, closes it on Escape and gives the focus back. */
export function Sheet({
  title,
  detail,
  hasScroller,
  onClose,
  children,
}: SheetProps & { onClose(): void }): VNode {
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
      class={hasScroller ? "card with-scroller" : "card"}
      aria-label={title}
      onClose={onClose}
      onPointerDown={press}
      onClick={(event) => wasPressedOutside.current && isOnBackdrop(event) && close()}
    >
      <div class="dialog-title">
        <h2>{title}</h2>
        <IconButton icon="close" label={t`Close`} onClick={close} />
      </div>
      <div class="stack">
        {detail && <p>{detail}</p>}
        {typeof children === "function" ? children(close) : children}
      </div>
    </dialog>
  );
}

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  if (target !== currentTarget || !(target instanceof Element)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
