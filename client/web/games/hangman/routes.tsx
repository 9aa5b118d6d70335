import type { VNode } from "preact";
import { lazy } from "../../ui/lazy.tsx";
import { currentPage, type Route } from "../../ui/router.tsx";
import { ChallengePage } from "./challenge/challenge-page.tsx";
import "./pages.css";

const ResultsPage = lazy(async () => (await import("./challenge-owner/results-page.tsx")).ResultsPage);
const SharePage = lazy(async () => (await import("./challenge-owner/share-page.tsx")).SharePage);
const SendPage = lazy(async () => (await import("./word-ahead.tsx")).SendPage);
const DailyPage = lazy(async () => (await import("./daily/daily-page.tsx")).DailyPage);
const ListsPage = lazy(async () => (await import("./lists-page.tsx")).ListsPage);
const ListPage = lazy(async () => (await import("./list-page.tsx")).ListPage);
const PracticePage = lazy(async () => (await import("./practice.tsx")).PracticePage);
const TogetherPage = lazy(async () => (await import("./together-page.tsx")).TogetherPage);

const ROUTES: Route[] = [
  [/^\/daily$/, () => <DailyPage />],
  [/^\/send$/, () => <SendPage />],
  [/^\/c(?:\/([^/]+))?$/, (code = "") => <ChallengePage code={code.toUpperCase()} />],
  [/^\/c\/([^/]+)\/results$/, (code) => <ResultsPage code={code.toUpperCase()} />],
  [/^\/c\/([^/]+)\/share$/, (code) => <SharePage code={code.toUpperCase()} />],
  [/^\/together(?:\/(\w+))?$/, (code = "") => <TogetherPage code={code} />],
  [/^\/lists$/, () => <ListsPage />],
  [/^\/lists\/([\w-]+)$/, (id) => <ListPage id={id} />],
  [/^\/practice\/([\w-]+)$/, (list) => <PracticePage list={list} />],
];

/** Hangman's own pages. They have their own table, so that an invite goes without it. */
export function HangmanPages({ otherwise }: { otherwise: VNode }): VNode {
  return currentPage(ROUTES) ?? otherwise;
}
