import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { BOT_LEVELS } from "../../../../shared/protocol/views.ts";
import { MAX_NAME_LENGTH } from "../../../../shared/text.ts";
import { DailyCard } from "../../games/hangman/daily/daily-card.tsx";
import { useMyLists } from "../../games/hangman/lists/my-lists.ts";
import { CodeForm } from "../../room/start/code-form.tsx";
import { playCpu } from "../../room/start/start.ts";
import { usePublicRooms } from "../../room/start/strangers.tsx";
import { Banners } from "../../session/banners.tsx";
import { gameNames, isGame } from "../../session/game-ui.ts";
import { chosenName, playerName } from "../../session/player.tsx";
import { type Session, useSession } from "../../session/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Masthead } from "../../ui/masthead.tsx";
import { Link, pin } from "../../ui/router.tsx";
import { GameCard } from "./game-card.tsx";
import { MoreWays } from "./more-ways.tsx";
import { PublicRooms } from "./public-rooms.tsx";
import { hasNews, needsYou, useYourRooms, YourRooms } from "./your-rooms.tsx";
import "./home-page.css";

const Statistics = lazy(async () => (await import("./statistics.tsx")).Statistics);

export function HomePage(): VNode {
  const session = useSession();
  const listings = usePublicRooms();
  const things = useMyLists().answer;
  const rooms = useYourRooms(things?.rooms, session);
  const lost = things?.lost ?? [];
  const yourRooms = <YourRooms rooms={rooms} lost={lost} requester={session} />;
  const isPressing = lost.length > 0 || rooms.some(hasNews);
  useStartLink(session);
  useTitle(rooms.some(needsYou) ? `● ${t`Your turn`}` : t`Play with a friend`);
  return (
    <>
      <Masthead isSilent>
        <Dialog title={t`Your scores and devices`} icon="cup">
          <Link class="button" to="/devices">{t`Your devices`}</Link>
          <Statistics />
        </Dialog>
      </Masthead>
      <main class="home stack" aria-busy={session.state.value.pending.length > 0}>
        <Banners session={session} />
        <Greeting />
        {isPressing && yourRooms}
        {gameNames().map((game) => (
          <GameCard key={game} game={game} session={session} />
        ))}
        <DailyCard />
        {!isPressing && yourRooms}
        <MoreWays session={session} listings={listings} />
        <PublicRooms listings={listings} />
      </main>
    </>
  );
}

function Greeting(): VNode {
  return (
    <div class="greeting">
      <h1>{t`Fancy a game?`}</h1>
      <label class="name-tag">
        {t`Your name`}
        <input
          value={playerName.value}
          maxLength={MAX_NAME_LENGTH}
          placeholder={t`if you like`}
          enterKeyHint="done"
          onInput={(event) => {
            playerName.value = event.currentTarget.value;
          }}
          onChange={chosenName}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.currentTarget.blur()}
        />
      </label>
      <Dialog title={t`I have a code`} detail={t`Type the code that you were given, or paste the link.`}>
        <CodeForm takesFocus />
      </Dialog>
    </div>
  );
}

/** Starts the game that a `startPath` names. */
function useStartLink(session: Session): void {
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    const game = query.get("play") ?? "";
    if (!isGame(game)) return;
    // Or going back would start another.
    pin({}, "/");
    void playCpu(session, game, BOT_LEVELS.find((level) => level === query.get("level")) ?? "normal");
  }, [session]);
}
