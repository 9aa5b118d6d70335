import { Fragment, type VNode } from "preact";
import { parseLink } from "../links.ts";
import { faceOf, GAME_NAMES } from "./games/registry.ts";
import { NotFound } from "./pages/not-found.tsx";
import { RoomPage } from "./pages/room-page.tsx";
import { lazy } from "./ui/lazy.tsx";
import { address } from "./ui/router.ts";

const HomePage = lazy(async () => {
  // Their posters would otherwise be asked for only once the page had come.
  for (const game of GAME_NAMES) faceOf(game).preload?.();
  return (await import("./pages/home/home-page.tsx")).HomePage;
});
const ChallengeRoutes = lazy(
  async () => (await import("./games/hangman/challenge/routes.tsx")).ChallengeRoutes,
);
const DailyPage = lazy(async () => (await import("./games/hangman/daily/daily-page.tsx")).DailyPage);
const ScreenPage = lazy(async () => (await import("./pages/screen/screen-page.tsx")).ScreenPage);
const ListsPage = lazy(async () => (await import("./games/hangman/lists-page.tsx")).ListsPage);
const ListPage = lazy(async () => (await import("./games/hangman/list-page.tsx")).ListPage);
const PracticePage = lazy(async () => (await import("./games/hangman/practice-page.tsx")).PracticePage);

/** Each path, without a final slash, and its page, which is given what the pattern captured. */
const ROUTES: [path: RegExp, page: (...captured: string[]) => VNode][] = [
  [/^$/, () => <HomePage />],
  [/^\/daily$/, () => <DailyPage />],
  [/^\/(send|c|c\/.*)$/, (path) => <ChallengeRoutes path={path} />],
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

export function App(): VNode {
  const { url, navigations } = address.value;
  return <Fragment key={navigations}>{pageAt(url)}</Fragment>;
}
