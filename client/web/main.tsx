import { effect } from "@preact/signals";
import { Fragment, render, type VNode } from "preact";
import { parseLink } from "../links.ts";
import { hangman } from "./games/hangman/hangman.ts";
import { rps } from "./games/rps/rps.tsx";
import { NotFound, RoomPage } from "./pages/room-page.tsx";
import { gameNames, gameUi, registerGames } from "./session/game-ui.ts";
import { keepFocusOnThePage } from "./ui/focus.ts";
import { lazy } from "./ui/lazy.tsx";
import type { Route } from "./ui/router.tsx";
import { address, currentPage } from "./ui/router.tsx";
import { guardAgainstSecondTaps } from "./ui/second-tap.ts";
import { startAudioOnFirstTap } from "./ui/sound.ts";
import { theme } from "./ui/storage.ts";
import "@fontsource/caprasimo/400.css";
import "@fontsource-variable/nunito/wght.css";
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/controls.css";

const HomePage = lazy(async () => {
  // Their posters would otherwise be asked for only once the page had come.
  for (const game of gameNames()) gameUi(game).preload?.();
  return (await import("./pages/home/home-page.tsx")).HomePage;
});
const ScreenPage = lazy(async () => (await import("./pages/screen/screen-page.tsx")).ScreenPage);
const HangmanPages = lazy(async () => (await import("./games/hangman/routes.tsx")).HangmanPages);

const ROUTES: Route[] = [
  [/^$/, () => <HomePage />],
  [/^\/r\/[^/]+(?:\/watch|\/screen)?$/, roomPage],
];

function roomPage(): VNode {
  const link = parseLink(address.value.url.href);
  if (!link) return <NotFound what="room" />;
  return link.screen ? <ScreenPage link={link} /> : <RoomPage link={link} />;
}

function App(): VNode {
  const page = currentPage(ROUTES) ?? <HangmanPages otherwise={<NotFound what="page" />} />;
  return <Fragment key={address.value.navigations}>{page}</Fragment>;
}

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
registerGames({ rps, hangman });
guardAgainstSecondTaps();
keepFocusOnThePage();
startAudioOnFirstTap();
// A browser with `toSorted` has everything else in polyfills.ts too.
if ("toSorted" in []) render(<App />, document.body);
else void import("./ui/polyfills.ts").then(() => render(<App />, document.body));
