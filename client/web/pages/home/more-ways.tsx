import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Listing } from "../../../../shared/protocol/views.ts";
import { serverInfo } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Link } from "../../ui/router.tsx";
import { PlayAnyone } from "./public-rooms.tsx";
import "./home-page.css";

const StartGroup = lazy(async () => (await import("../../room/start/start-group.tsx")).StartGroup);

export function MoreWays({ session, listings }: { session: Session; listings: Listing[] | null }): VNode {
  return (
    <section class="ways" aria-label={t`More ways to play`}>
      <Dialog
        title={t`Play with a group`}
        opener={(open) => <Way picture="group" label={t`Play with a group`} onClick={open} />}
      >
        {(close) => (
          <>
            <StartGroup game="rps" session={session} close={close} />
            <Link class="quiet" to="/together">{t`Two on one device`}</Link>
          </>
        )}
      </Dialog>
      {serverInfo.value?.publicRooms !== false && (
        <Dialog
          title={t`Play anyone`}
          opener={(open) => <Way picture="anyone" label={t`Play anyone`} onClick={open} />}
        >
          {(close) => <PlayAnyone {...{ session, listings, close }} />}
        </Dialog>
      )}
      <Way picture="letter" label={t`Send a word`} to="/send" />
      <Way
        picture="list"
        label={t`My lists`}
        detail={t`Teachers: play your own words on the whiteboard, or set them as homework`}
        to="/lists"
      />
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

type WayProps = { picture: keyof typeof PICTURES; label: string; detail?: string } & (
  | { to: string }
  | { onClick(): void }
);

/** One of the home page's other ways to play: a link to its page, or a button that opens its dialog. */
function Way({ picture, label, detail, ...action }: WayProps): VNode {
  const [colour, outline, lines] = PICTURES[picture];
  const content = (
    <>
      <svg class={colour} viewBox="-5 -5 34 34" aria-hidden="true">
        <path d={outline} />
        <path d={lines} fill="none" />
      </svg>
      <span>
        {label} {detail && <small class="detail">{detail}</small>}
      </span>
    </>
  );
  return "to" in action ? (
    <Link class={detail ? "way wide" : "way"} to={action.to}>
      {content}
    </Link>
  ) : (
    <button type="button" class="way" onClick={action.onClick}>
      {content}
    </button>
  );
}
