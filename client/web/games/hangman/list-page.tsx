import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { isPreparing } from "../../room/start/prepare.ts";
import { Banners } from "../../session/banners.tsx";
import { useSession } from "../../session/use-session.ts";
import { useTitle } from "../../ui/hooks.ts";
import { Link } from "../../ui/link.tsx";
import { Masthead } from "../../ui/masthead.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ChallengesOf } from "./challenge/from-list.tsx";
import { KeepingActions, PlayActions } from "./list-actions.tsx";
import { countPlayable, needsFixing, verdictsOn } from "./lists/checks.ts";
import { ListSettings, ListWords } from "./lists/list-editor.tsx";
import { type MyList, myList, titleOf } from "./lists/my-lists.ts";
import { wordCount } from "./lists/wording.ts";
import "./lists-page.css";

export function ListPage({ id }: { id: string }): VNode {
  const list = myList(id);
  if (list) return <OpenList list={list} />;
  return (
    <Notice title={t`No such list`}>
      <p>{t`A list is kept only in the browser where it was made. This one is somewhere else, or has been deleted.`}</p>
      <Link class="button primary" to="/lists">{t`My lists`}</Link>
    </Notice>
  );
}

function OpenList({ list }: { list: MyList }): VNode {
  const session = useSession();
  const toFix = verdictsOn(list.entries).filter(needsFixing).length;
  useTitle(titleOf(list));
  return (
    <>
      <Masthead />
      <main
        class="lists-page one-list"
        aria-busy={isPreparing.value || session.state.value.pending.length > 0}
      >
        <Banners session={session} />
        <header>
          <Link class="quiet" to="/lists">{t`All my lists`}</Link>
          <h1>{titleOf(list)}</h1>
          <p>
            {toFix > 0
              ? plural(toFix, { one: "# row below can't be played.", other: "# rows below can't be played." })
              : wordCount(countPlayable(list.entries))}
          </p>
        </header>
        <section class="card stack" aria-label={t`About this list`}>
          <PlayActions list={list} session={session} />
          <ChallengesOf list={list} />
          <ListSettings list={list} />
          <KeepingActions list={list} />
        </section>
        <section class="card stack" aria-label={t`Words`}>
          <ListWords list={list} />
        </section>
      </main>
    </>
  );
}
