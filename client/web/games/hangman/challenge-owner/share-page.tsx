import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { RoomCode, Share, usePass } from "../../../room/invite.tsx";
import { useMe } from "../../../session/me.ts";
import { useFetched } from "../../../session/requests.tsx";
import { linkOrigin } from "../../../session/server.ts";
import { useTitle } from "../../../ui/hooks.ts";
import { Masthead } from "../../../ui/masthead.tsx";
import { Link, pinned } from "../../../ui/router.tsx";
import { challenges, myChallenge } from "../challenge/my-challenges.ts";
import { isFinal, NotOpen } from "../challenge/not-open.tsx";
import { wordCount } from "../lists/wording.ts";

export function SharePage({ code }: { code: string }): VNode {
  const owner = useMe();
  const { answer, error } = useFetched(() => challenges.get(code, pinned().key));
  // The card waits for the player's things, which say whether to offer the results.
  const cover = myChallenge(code) ?? ((owner.answer ?? owner.error) && answer);
  if (!cover || isFinal(error)) return <NotOpen error={error} />;
  return <ShareCard code={code} title={cover.title} total={cover.total} />;
}

/** It may be projected, so it holds no word, name or key. */
function ShareCard({ code, title, total }: { code: string; title: string; total: number }): VNode {
  const { origin } = linkOrigin();
  const { host } = new URL(origin);
  const pass = usePass(code);
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="handout card stack">
        <header>
          <h1>{title}</h1>
          <p>{wordCount(total)}</p>
        </header>
        <Share label={t`Link to the challenge`} url={`${origin}/c/${code}${pass ? `?pass=${pass}` : ""}`} />
        <p>{t`Or go to ${host}, choose “I have a code” and type:`}</p>
        <RoomCode code={code} />
        {(myChallenge(code) || pinned().key) && (
          <>
            <small>{t`This page is safe on a big screen. The results show the words, and are for you alone.`}</small>
            <Link class="button" to={`/c/${code}/results`} tab={pinned()}>{t`See the results`}</Link>
          </>
        )}
      </main>
    </>
  );
}
