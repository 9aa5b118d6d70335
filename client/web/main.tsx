// These come first, so that each component's style sheet can override them.
import { loadInfo } from "./session/server.ts";
import "@fontsource/caprasimo/400.css";
import "@fontsource-variable/nunito/wght.css";
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import { effect } from "@preact/signals";
import { Fragment, render, type VNode } from "preact";
import { parseLink } from "../links.ts";
import { hangman } from "./games/hangman/hangman.ts";
import { rps } from "./games/rps/rps.tsx";
import { NotFound, RoomPage } from "./pages/room-page.tsx";
import { gameNames, gameUi, registerGames } from "./session/game-ui.ts";
import { keepFocusOnThePage } from "./ui/focus.ts";
import { lazy } from "./ui/lazy.tsx";
import { address, currentPage, type Route } from "./ui/router.tsx";
import { guardAgainstSecondTaps } from "./ui/second-tap.ts";
import { startAudioOnFirstTap } from "./ui/sound.ts";
import { IMPORTED_AT, OLD_KEY, storedKeys, theme } from "./ui/storage.ts";

const HomePage = lazy(async () => {
  // Their posters would otherwise be asked for only once the page had come.
  for (const game of gameNames()) gameUi(game).preload?.();
  return (await import("./pages/home/home-page.tsx")).HomePage;
});
const ScreenPage = lazy(async () => (await import("./pages/screen/screen-page.tsx")).ScreenPage);
const DevicesPage = lazy(async () => (await import("./pages/devices/devices-page.tsx")).DevicesPage);
const JoinPage = lazy(async () => (await import("./pages/devices/join-page.tsx")).JoinPage);
const HangmanPages = lazy(async () => (await import("./games/hangman/routes.tsx")).HangmanPages);

const ROUTES: Route[] = [
  [/^$/, () => <HomePage />],
  [/^\/r\/[^/]+(?:\/watch|\/screen)?$/, roomPage],
  [/^\/devices$/, () => <DevicesPage />],
  [/^\/join$/, () => <JoinPage />],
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

async function start(): Promise<void> {
  // A browser with `toSorted` has everything else in polyfills.ts too.
  if (!("toSorted" in [])) await import("./ui/polyfills.ts");
  void loadInfo();
  const keys = storedKeys("");
  if (keys.some((key) => OLD_KEY.test(key))) {
    // Only the first visit waits. Later ones check that the server still has it all.
    const isFirst = !keys.includes(IMPORTED_AT);
    const importing = import("./pages/old-storage.ts")
      .then((code) => code.importOldStorage(!isFirst))
      .catch(() => {});
    if (isFirst) await importing;
  }
  render(<App />, document.body);
}

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
registerGames({ rps, hangman });
guardAgainstSecondTaps();
keepFocusOnThePage();
startAudioOnFirstTap();
void start();
