import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { me } from "../../session/me.ts";
import { refusalText } from "../../session/refusals.ts";
import { SecondWayIn } from "../../session/second-way-in.tsx";
import { Problem } from "../../ui/fields.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { languageName } from "../../ui/language.ts";
import { Masthead } from "../../ui/masthead.tsx";
import { Link, navigate } from "../../ui/router.tsx";
import { AddWords } from "./lists/add-words.tsx";
import { listFrom } from "./lists/list-editor.tsx";
import { myLists, titleOf } from "./lists/list-option.ts";
import { useMyLists } from "./lists/my-lists.ts";
import { wordCount } from "./lists/wording.ts";
import "./lists-page.css";

export function ListsPage(): VNode {
  const { error } = useMyLists();
  useTitle(t`My lists`);
  return (
    <>
      <Masthead />
      <main class="lists-page">
        <header>
          <h1>{t`My lists`}</h1>
          <p>{t`Play Hangman with your own words, or set them as a challenge.`}</p>
        </header>
        <Problem text={error && refusalText(error)} />
        {myLists.value.length > 0 && <SecondWayIn />}
        {myLists.value.length > 0 && (
          <ul class="card saved" aria-label={t`My lists`}>
            {myLists.value.map((list) => (
              <SavedRow
                key={list.id}
                to={`/lists/${list.id}`}
                title={titleOf(list)}
                words={list.size}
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

/** The challenges that the player owns, each leading to its results. */
function MadeChallenges(): VNode | null {
  const made = me.value?.challenges ?? [];
  if (made.length === 0) return null;
  return (
    <section class="card saved" aria-label={t`My challenges`}>
      <h2>{t`My challenges`}</h2>
      <ul>
        {made.map(({ code, title, total }) => (
          <SavedRow key={code} to={`/c/${code}/results`} title={title} words={total} detail={code} />
        ))}
      </ul>
    </section>
  );
}

/** A list or a challenge, on the page of them all. */
function SavedRow({
  to,
  title,
  words,
  detail,
}: {
  to: string;
  title: string;
  words: number;
  detail: string;
}): VNode {
  return (
    <li>
      <Link to={to}>
        <span>
          <b>{title}</b>{" "}
          <small>
            {wordCount(words)} · {detail}
          </small>
        </span>
        <Icon name="next" />
      </Link>
    </li>
  );
}
