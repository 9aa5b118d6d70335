import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Listing } from "../../../../shared/protocol/views.ts";
import { serverInfo } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { PlayAnyone } from "./play-anyone.tsx";
import { Way } from "./way.tsx";

const StartGroup = lazy(async () => (await import("../../room/start/start-group.tsx")).StartGroup);
const Statistics = lazy(async () => (await import("./statistics.tsx")).Statistics);

export function MoreWays({ session, listings }: { session: Session; listings: Listing[] | null }): VNode {
  return (
    <section class="ways" aria-label={t`More ways to play`}>
      <Dialog
        title={t`Play with a group`}
        opener={(open) => <Way picture="group" label={t`Play with a group`} onClick={open} />}
      >
        {(close) => <StartGroup session={session} close={close} />}
      </Dialog>
      {serverInfo.value?.publicRooms !== false && <PlayAnyone session={session} listings={listings} />}
      <Way picture="letter" label={t`Send a word`} to="/send" />
      <Way picture="list" label={t`My lists`} to="/lists" />
      <Dialog
        title={t`Your scores`}
        opener={(open) => <Way picture="cup" label={t`Your scores`} onClick={open} />}
      >
        {() => <Statistics />}
      </Dialog>
    </section>
  );
}
