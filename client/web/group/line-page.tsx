import { selectOrdinal, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { formatLink } from "../../links.ts";
import { Rematch } from "../room/afterwards.tsx";
import { JoinForm } from "../room/door.tsx";
import { MatchPage } from "../room/match-page.tsx";
import type { MatchProps, VisitProps } from "../session/game-ui.ts";
import { Confirm } from "../ui/dialog.tsx";
import { navigate } from "../ui/router.tsx";
import { Cheers } from "./cheers.tsx";
import { WhoHosts } from "./host.tsx";
import { GroupStrip, isLineMoving, isNext, LineClock, LineList, linePrompt, whoGivesWay } from "./line.tsx";
import { Standings } from "./standings.tsx";
import { groupRules } from "./wording.ts";

/** The match in a room where the winner stays on, for those who play, wait or watch. */
export function LinePage(props: VisitProps & MatchProps): VNode {
  const { room, session } = props;
  const match = { room, session };
  const controls = (): VNode | undefined => {
    if (room.you === null) return room.yourId ? <YourPlace {...props} /> : <JoinForm {...props} />;
    return room.status === "finished" ? <BetweenMatches {...match} /> : undefined;
  };
  return (
    <MatchPage
      {...match}
      customText={linePrompt(room)}
      strip={
        <>
          <GroupStrip {...match} />
          {room.you !== null && <Cheers session={session} />}
        </>
      }
      clock={<LineClock {...match} />}
      controls={controls()}
    >
      <section class="card stack">
        <LineList {...match} />
        <WhoHosts {...match} />
        <small>{groupRules(room)}</small>
      </section>
      <Standings room={room} />
    </MatchPage>
  );
}

/** With nobody waiting, the same two may play again. */
function BetweenMatches({ room, session }: MatchProps): VNode {
  return (
    <div class="place" inert={session.phase.value !== "ready"}>
      {isLineMoving(room) ? (
        <h2>{whoGivesWay(room) ?? t`You stay on.`}</h2>
      ) : (
        <>
          {!room.seats.includes(null) && <Rematch isFirst room={room} session={session} />}
          <p>{t`A new match starts when someone joins the line.`}</p>
        </>
      )}
    </div>
  );
}

/** A waiting guest's place in the line, and their way out of it. */
function YourPlace({ room, session, link }: VisitProps): VNode {
  const place = (room.line?.findIndex(({ id }) => id === room.yourId) ?? 0) + 1;
  const leave = async (): Promise<void> => {
    const watch = formatLink({ code: room.code, key: room.key ?? link.key, watch: true });
    if (await session.leave()) navigate(watch, undefined, { replace: true });
  };
  return (
    <div class="place" data-next={isNext(room)}>
      <h2>
        {isNext(room)
          ? t`Get ready!`
          : selectOrdinal(place, {
              one: "You're #st in line",
              two: "You're #nd in line",
              few: "You're #rd in line",
              other: "You're #th in line",
            })}
      </h2>
      <p>
        {isNext(room) ? t`You play in the next match.` : t`Keep this page open, or you'll be passed over.`}
      </p>
      <Confirm
        title={t`Leave the line?`}
        label={t`Leave the line`}
        kind="quiet"
        detail={
          room.owner
            ? t`You give up your place, and whoever has been here longest becomes the host.`
            : t`You give up your place. You can still watch, and join again at the back.`
        }
        yes={t`Yes, leave`}
        onYes={leave}
      />
    </div>
  );
}
