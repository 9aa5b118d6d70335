import { effect } from "@preact/signals";
import { Fragment, render, type VNode } from "preact";
import { parseLink } from "../links.ts";
import { hangman } from "./games/hangman/hangman.ts";
import { rps } from "./games/rps/rps.tsx";
import { NotFound, RoomPage } from "./pages/room-page.tsx";
import { gameNames, gameUi, registerGames } from "./session/game-ui.ts";
import { keepFocusOnThePage } from "./ui/focus.ts";
import { lazy } from "./ui/lazy.tsx";
import { address } from "./ui/router.tsx";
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
const ChallengePage = lazy(
  async () => (await import("./games/hangman/challenge/challenge-page.tsx")).ChallengePage,
);
const ResultsPage = lazy(
  async () => (await import("./games/hangman/challenge/results-page.tsx")).ResultsPage,
);
const SharePage = lazy(async () => (await import("./games/hangman/challenge/share-page.tsx")).SharePage);
const SendPage = lazy(async () => (await import("./games/hangman/challenge/send-page.tsx")).SendPage);
const DailyPage = lazy(async () => (await import("./games/hangman/daily/daily-page.tsx")).DailyPage);
const ScreenPage = lazy(async () => (await import("./pages/screen/screen-page.tsx")).ScreenPage);
const ListsPage = lazy(async () => (await import("./games/hangman/lists-page.tsx")).ListsPage);
const ListPage = lazy(async () => (await import("./games/hangman/list-page.tsx")).ListPage);
const PracticePage = lazy(async () => (await import("./games/hangman/practice-page.tsx")).PracticePage);

/** Each path, without a final slash, and its page, which is given what the pattern captured. */
const ROUTES: [path: RegExp, page: (...captured: string[]) => VNode][] = [
  [/^$/, () => <HomePage />],
  [/^\/daily$/, () => <DailyPage />],
  [/^\/send$/, () => <SendPage />],
  [/^\/c(?:\/([^/]+))?$/, (code = "") => <ChallengePage code={code.toUpperCase()} />],
  [/^\/c\/([^/]+)\/results$/, (code) => <ResultsPage code={code.toUpperCase()} />],
  [/^\/c\/([^/]+)\/share$/, (code) => <SharePage code={code.toUpperCase()} />],
  [/^\/lists$/, () => <ListsPage />],
  [/^\/lists\/(\w+)$/, (id) => <ListPage id={id} />],
  [/^\/practice\/([\w-]+)$/, (list) => <PracticePage list={list} />],
  [/^\/r\/[^/]+(?:\/watch|\/screen)?$/, roomPage],
];

function roomPage(): VNode {
  const link = parseLink(address.value.url.href);
  if (!link) return <NotFound what="room" />;
  return link.screen ? <ScreenPage link={link} /> : <RoomPage link={link} />;
}

function pageAt({ pathname }: URL): VNode {
  for (const [path, page] of ROUTES) {
    const match = path.exec(pathname.replace(/\/$/, ""));
    if (match) return page(...match.slice(1));
  }
  return <NotFound what="page" />;
}

function App(): VNode {
  const { url, navigations } = address.value;
  return <Fragment key={navigations}>{pageAt(url)}</Fragment>;
}

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
registerGames({ rps, hangman });
guardAgainstSecondTaps();
keepFocusOnThePage();
startAudioOnFirstTap();
render(<App />, document.body);
