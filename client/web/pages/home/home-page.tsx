import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { DailyCard } from "../../games/hangman/daily/daily-card.tsx";
import { GAME_NAMES } from "../../games/registry.ts";
import { Banners } from "../../session/banners.tsx";
import { useSession } from "../../session/use-session.ts";
import { useTitle } from "../../ui/hooks.ts";
import { Masthead } from "../../ui/masthead.tsx";
import { GameCard } from "./game-card.tsx";
import { MoreWays } from "./more-ways.tsx";
import { PublicRooms, usePublicRooms } from "./public-rooms.tsx";
import { useStartLink } from "./use-start-link.ts";
import { needsYou, useYourRooms } from "./use-your-rooms.ts";
import { Welcome } from "./welcome.tsx";
import { YourRooms } from "./your-rooms.tsx";
import "./home-page.css";

export function HomePage(): VNode {
  const session = useSession();
  const listings = usePublicRooms();
  const rooms = useYourRooms();
  useStartLink(session);
  useTitle(rooms.some(needsYou) ? `● ${t`Your turn`}` : t`Play with a friend`);
  return (
    <>
      <Masthead />
      <main class="home" aria-busy={session.state.value.pending.length > 0}>
        <Banners session={session} />
        <Welcome />
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} session={session} />
        ))}
        <DailyCard />
        <YourRooms rooms={rooms} />
        <MoreWays session={session} listings={listings} />
        <PublicRooms listings={listings} />
      </main>
    </>
  );
}
