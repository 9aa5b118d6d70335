import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { isTemporary } from "../../../../retry.ts";
import { RoomCode, Share } from "../../../room/invite.tsx";
import { useMe } from "../../../session/me.ts";
import { useFetched } from "../../../session/requests.tsx";
import { linkOrigin, usePass } from "../../../session/server.ts";
import { useTitle } from "../../../ui/hooks.ts";
import { Masthead } from "../../../ui/masthead.tsx";
import { Link, pinned } from "../../../ui/router.tsx";
import { wordCount } from "../lists/wording.ts";
import { challenges, myChallenge } from "./my-challenges.ts";
import { Unopened } from "./unopened.tsx";
import "./challenge.css";

export function SharePage({ code }: { code: string }): VNode {
  const owner = useMe();
  const { answer, error } = useFetched(() => challenges.get(code, pinned().key));
  const cover =
    error && !isTemporary(error)
      ? undefined
      : (myChallenge(code) ?? ((owner.answer ?? owner.error) && answer));
  return cover ? (
    <ShareCard code={code} title={cover.title} total={cover.total} />
  ) : (
    <Unopened error={error} />
  );
}

/** It may be projected, so it holds no word, name or key. */
function ShareCard({ code, title, total }: { code: string; title: string; total: number }): VNode {
  const { origin } = linkOrigin();
  const { host } = new URL(origin);
  const mine = myChallenge(code);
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
        {(mine || pinned().key) && (
          <>
            <small>{t`This page is safe on a big screen. The results show the words, and are for you alone.`}</small>
            <Link class="button" to={`/c/${code}/results`} tab={pinned()}>{t`See the results`}</Link>
          </>
        )}
      </main>
    </>
  );
}
