import type { ComponentChildren, Ref, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export type ButtonKind = "button" | "button primary" | "quiet" | "chip" | "entry";

interface ButtonProps {
  onClick(): unknown;
  kind?: ButtonKind | undefined;
  /** Ignores clicks, yet keeps the keyboard's focus, which a disabled button would lose. */
  resting?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}

export function Button({ onClick, kind = "button", resting, buttonRef, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={kind}
      ref={buttonRef}
      aria-disabled={resting}
      onClick={() => resting || onClick()}
    >
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick(): void;
}): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
