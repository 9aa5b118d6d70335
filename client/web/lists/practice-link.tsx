import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusalText } from "../app/refusals.ts";
import { linkOrigin } from "../app/server.ts";
import { Share } from "../ui/share.tsx";
import type { MyList } from "./my-lists.ts";
import { sendList } from "./requests.ts";

/** A link that gives anyone a solo game from the list as it now is. */
export function PracticeLink({ list }: { list: MyList }): VNode {
  const [sent, setSent] = useState<Awaited<ReturnType<typeof sendList>>>();
  useEffect(() => void sendList(list).then(setSent), []);
  if (!sent) return <p role="status">{t`One moment…`}</p>;
  if (!sent.ok) return <p role="alert">{refusalText(sent.error)}</p>;
  const url = new URL(`/practice/${sent.practice}`, linkOrigin().origin);
  if (list.language !== "en") url.searchParams.set("language", list.language);
  if (list.exact) url.searchParams.set("exact", "1");
  return (
    <>
      {/* The list's words are on the page behind, and this may be projected. */}
      <p class="covers-page">{t`Everyone who opens this link gets a game of their own, and never sees the list. If you change the list, send a new link.`}</p>
      <Share label={t`Practice link`} url={url.href} />
    </>
  );
}
