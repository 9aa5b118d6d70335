import type { VNode } from "preact";
import { NotFound } from "../../../pages/not-found.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { ChallengePage } from "./challenge-page.tsx";
import { NoSuchChallenge } from "./unopened.tsx";

const ResultsPage = lazy(async () => (await import("./results-page.tsx")).ResultsPage);
const SendPage = lazy(async () => (await import("./send-page.tsx")).SendPage);
const SharePage = lazy(async () => (await import("./share-page.tsx")).SharePage);

/** The page at `/send`, or anywhere under `/c`. They are told apart here, so that an invite goes without it. */
export function ChallengeRoutes({ path }: { path: string }): VNode {
  if (path === "send") return <SendPage />;
  const [, typed, page] = path.split("/");
  if (!typed) return <NoSuchChallenge />;
  const code = typed.toUpperCase();
  if (page === undefined) return <ChallengePage code={code} />;
  if (page === "results") return <ResultsPage code={code} />;
  return page === "share" ? <SharePage code={code} /> : <NotFound what="page" />;
}
