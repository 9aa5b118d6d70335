import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { languageName } from "../../session/wording.ts";
import { useTitle } from "../../ui/hooks.ts";
import { Masthead } from "../../ui/masthead.tsx";
import { navigate } from "../../ui/router.ts";
import { AddWords } from "./lists/add-words.tsx";
import { countPlayable } from "./lists/checks.ts";
import { listFrom } from "./lists/list-editor.tsx";
import { myLists, titleOf } from "./lists/my-lists.ts";
import { MadeChallenges } from "./made-challenges.tsx";
import { ShelfRow } from "./shelf-row.tsx";
import "./lists-page.css";

export function ListsPage(): VNode {
  useTitle(t`My lists`);
  return (
    <>
      <Masthead />
      <main class="lists-page">
        <header>
          <h1>{t`My lists`}</h1>
          <p>{t`Play Hangman with your own words, or set them as a challenge. Your lists are kept in this browser.`}</p>
        </header>
        {myLists.value.length > 0 && (
          <ul class="card shelf" aria-label={t`My lists`}>
            {myLists.value.map((list) => (
              <ShelfRow
                key={list.id}
                to={`/lists/${list.id}`}
                title={titleOf(list)}
                words={countPlayable(list.entries)}
                detail={languageName(list.language)}
              />
            ))}
          </ul>
        )}
        <MadeChallenges />
        <section class="card stack" aria-label={t`A new list`}>
          <h2>{t`A new list`}</h2>
          <AddWords onAdd={(source) => navigate(`/lists/${listFrom(source).id}`)} />
        </section>
      </main>
    </>
  );
}
