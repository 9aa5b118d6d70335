import type { VNode } from "preact";
import { useTitle } from "../app/hooks.ts";
import { useSession } from "../app/use-session.ts";
import { GAME_NAMES } from "../games/registry.ts";
import { Banners } from "../ui/banners.tsx";
import { NameField } from "../ui/fields.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { CodeForm } from "./code-form.tsx";
import { GameCard } from "./game-card.tsx";
import { Lobby, YourRooms } from "./room-lists.tsx";
import "./home-page.css";

export function HomePage(): VNode {
  const session = useSession();
  useTitle("Play with a friend");
  return (
    <>
      <Masthead />
      <main class="home" aria-busy={session.state.value.pending.length > 0}>
        <Banners session={session} />
        <div class="welcome">
          <h1>Fancy a game?</h1>
          <p>Rock-paper-scissors or Hangman. No account: just send a link.</p>
        </div>
        <div class="arrivals">
          <NameField label="Your name" />
          <CodeForm />
        </div>
        <YourRooms />
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} session={session} />
        ))}
        <Lobby />
      </main>
    </>
  );
}
