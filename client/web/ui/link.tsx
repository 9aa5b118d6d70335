import type { ComponentChildren, VNode } from "preact";
import { navigate } from "./router.ts";

interface LinkProps {
  to: string;
  token?: string;
  class?: string;
  children: ComponentChildren;
}

/** A link to another of Parlour's pages, followed without a reload. */
export function Link({ to, token, ...rest }: LinkProps): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to, token);
  };
  return <a href={to} onClick={follow} {...rest} />;
}
