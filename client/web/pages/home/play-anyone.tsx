import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName, Listing } from "../../../../shared/protocol/views.ts";
import { faceOf, GAME_NAMES } from "../../games/registry.ts";
import { canBePublic, setupOf } from "../../room/start/setups.ts";
import { playAnyone } from "../../room/start/start.ts";
import { summaryOf } from "../../room/start/summary.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Way } from "./way.tsx";

export function PlayAnyone({ session, listings }: { session: Session; listings: Listing[] | null }): VNode {
  const title = t`Play anyone`;
  return (
    <Dialog title={title} opener={(open) => <Way picture="anyone" label={title} onClick={open} />}>
      {(close) => (
        <>
          <p>{t`You'll meet someone who picks the same game, with the same options.`}</p>
          <div class="levels">
            {GAME_NAMES.map((game) => (
              <GameEntry
                key={game}
                game={game}
                listings={listings}
                onChoose={() => {
                  close();
                  return playAnyone(session, game, setupOf(game).options);
                }}
              />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

interface EntryProps {
  game: GameName;
  listings: Listing[] | null;
  onChoose(): unknown;
}

function GameEntry({ game, listings, onChoose }: EntryProps): VNode {
  const { title } = faceOf(game);
  const { options } = setupOf(game);
  if (!canBePublic(game, options)) {
    return <p class="note">{t`${title} is set up for friends only. Change its options to play anyone.`}</p>;
  }
  const summary = summaryOf(game, options);
  const waiting = listings?.filter(
    (listing) => listing.open && listing.game === game && summaryOf(game, listing.options) === summary,
  ).length;
  return (
    <button type="button" class="entry lines" onClick={onChoose}>
      <span>
        <b>{title}</b> <small>{summary}</small>{" "}
        <small>
          {waiting !== undefined &&
            plural(waiting, {
              0: "Nobody is waiting for this just now. You can be the first.",
              one: "# person is waiting.",
              other: "# people are waiting.",
            })}
        </small>
      </span>
      <Icon name="next" />
    </button>
  );
}
