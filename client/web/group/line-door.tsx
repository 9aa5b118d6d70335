import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { formatLink } from "../../links.ts";
import { faceOf } from "../games/registry.ts";
import { ModePicture } from "../room/start/mode-picture.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";
import type { GroupProps } from "./group.ts";
import { JoinLine } from "./join-line.tsx";

/** What a guest finds behind the link of a room where the winner stays on. */
export function LineDoor(props: GroupProps): VNode {
  const { code, game, line = [], removed } = props.room;
  const { title } = faceOf(game);
  const waiting = line.length;
  return (
    <Notice title={removed ? t`You were removed` : t`Winner stays on`} art={<ModePicture mode="line" />}>
      <p>
        {t`We're taking turns at ${title}.`}{" "}
        {waiting > 0 && plural(waiting, { one: "# person is in line.", other: "# people are in line." })}
      </p>
      <JoinLine {...props} />
      <Link class="quiet" to={formatLink({ origin: "", code, key: props.link.key, watch: true })}>
        {t`Just watch`}
      </Link>
      <Link class="quiet" to={formatLink({ origin: "", code, screen: true })}>
        {t`Use this as the big screen`}
      </Link>
    </Notice>
  );
}
