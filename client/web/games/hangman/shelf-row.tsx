import type { VNode } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { Link } from "../../ui/link.tsx";
import { wordCount } from "./lists/wording.ts";

/** A list or a challenge, on the page of them all. */
export function ShelfRow({
  to,
  title,
  words,
  detail,
}: {
  to: string;
  title: string;
  words: number;
  detail: string;
}): VNode {
  return (
    <li>
      <Link to={to}>
        <span>
          <b>{title}</b>{" "}
          <small>
            {wordCount(words)} · {detail}
          </small>
        </span>
        <Icon name="next" />
      </Link>
    </li>
  );
}
