import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import type { Listing } from "../../../../shared/protocol/views.ts";
import { serverInfo } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Link } from "../../ui/router.tsx";
import { PlayAnyone } from "./public-rooms.tsx";

const StartGroup = lazy(async () => (await import("../../room/start/start-group.tsx")).StartGroup);

export function MoreWays({ session, listings }: { session: Session; listings: Listing[] | null }): VNode {
  const [group, anyone] = [t`Play with a group`, t`Play anyone`];
  return (
    <section class="ways" aria-label={t`More ways to play`}>
      <Dialog title={group} kind="entry" buttonContent={<Way picture="group">{group}</Way>}>
        {(close) => (
          <>
            <StartGroup game="rps" session={session} close={close} />
            <Link class="quiet" to="/together">{t`Two on one device`}</Link>
          </>
        )}
      </Dialog>
      {serverInfo.value?.publicRooms !== false && (
        <Dialog title={anyone} kind="entry" buttonContent={<Way picture="anyone">{anyone}</Way>}>
          {(close) => <PlayAnyone {...{ session, listings, close }} />}
        </Dialog>
      )}
      <Link class="entry" to="/send">
        <Way picture="letter">{t`Send a word`}</Way>
      </Link>
      <Link class="entry wide" to="/lists">
        <Way picture="list">
          {t`My lists`}{" "}
          <small>{t`Teachers: play your own words on the whiteboard, or set them as homework`}</small>
        </Way>
      </Link>
    </section>
  );
}

/** Each picture's colour, its filled outline, and the lines drawn over that. */
const PICTURES = {
  anyone: ["sky", "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18", "M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"],
  group: [
    "coral",
    "M8 5a3 3 0 1 0 0 6 3 3 0 1 0 0-6M17 6a2.5 2.5 0 1 0 0 5 2.5 2.5 0 1 0 0-5M14 20v-6c5-2 8 1 8 6zM2 20c0-9 12-9 12 0z",
    "",
  ],
  letter: ["mint", "M3 6h18v13H3z", "M3 6l9 8 9-8"],
  list: ["gold", "M5 3h14v18H5z", "M9 8h6M9 12h6M9 16h3"],
} as const;

function Way({ picture, children }: { picture: keyof typeof PICTURES; children: ComponentChildren }): VNode {
  const [colour, outline, lines] = PICTURES[picture];
  return (
    <>
      <svg style={{ background: `var(--${colour})` }} viewBox="-5 -5 34 34" aria-hidden="true">
        <path d={outline} />
        <path d={lines} fill="none" />
      </svg>
      <span>{children}</span>
    </>
  );
}
