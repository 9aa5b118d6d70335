import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { GameName, Listing, MatchOptions } from "../../../../shared/protocol/views.ts";
import { formatLink } from "../../../links.ts";
import { canBePublic, setupOf } from "../../room/start/setups.ts";
import { gameNames, gameUi, isGame } from "../../session/game-ui.ts";
import { chosenName } from "../../session/player.tsx";
import { openRoom, type Session } from "../../session/session.ts";
import { nameFor, summaryOf } from "../../session/wording.ts";
import { Icon } from "../../ui/icon.tsx";
import { Link } from "../../ui/router.tsx";
import { RoomList } from "./room-list.tsx";

export function PublicRooms({ listings }: { listings: Listing[] | null }): VNode {
  const rows = (listings ?? []).map((listing) => <PublicRoom key={listing.code} {...listing} />);
  return <RoomList title={t`Public rooms`} rows={rows} most={6} />;
}

function PublicRoom({ game, code, open, players, options }: Listing): VNode | null {
  if (!isGame(game)) return null;
  const [host = "", guest = ""] = players.filter(({ bot }) => !bot).map(nameFor);
  const match = players.some(({ bot }) => bot)
    ? t`${host} against the computer`
    : t`${host} against ${guest}`;
  return (
    <li>
      <Link class="entry lines" to={formatLink({ code, watch: !open })}>
        <span>
          <b>{gameUi(game).title}</b>{" "}
          <small>
            {open ? t`${host} is waiting` : match} · {summaryOf(game, options)}
          </small>
        </span>
        <b>{open ? t`Join` : t`Watch`}</b>
        <Icon name="next" />
      </Link>
    </li>
  );
}

interface PlayAnyoneProps {
  session: Session;
  listings: Listing[] | null;
  close(): void;
}

/** Asks which game to play with a stranger. */
export function PlayAnyone(props: PlayAnyoneProps): VNode {
  return (
    <>
      <p>{t`You'll meet someone who picks the same game, with the same options.`}</p>
      <div class="levels">
        {gameNames().map((game) => (
          <GameEntry key={game} game={game} {...props} />
        ))}
      </div>
    </>
  );
}

/** What two strangers must agree on. Each can swap the picture, so that is left out. */
function termsOf(game: GameName, { picture: _, ...options }: MatchOptions): string {
  return summaryOf(game, options);
}

function GameEntry({ game, session, listings, close }: PlayAnyoneProps & { game: GameName }): VNode {
  const { title } = gameUi(game);
  const { options } = setupOf(game);
  if (!canBePublic(game, options)) {
    return <p class="note">{t`${title} is set up for friends only. Change its options to play anyone.`}</p>;
  }
  const choose = (): void => {
    close();
    void openRoom(session, (connection) => connection.pair(game, chosenName(), { options }));
  };
  const summary = termsOf(game, options);
  const waiting = listings?.filter(
    (listing) => listing.open && listing.game === game && termsOf(game, listing.options) === summary,
  ).length;
  return (
    <button type="button" class="entry lines" onClick={choose}>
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
