import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { myChallenges } from "./challenge/my-challenges.ts";
import { ShelfRow } from "./shelf-row.tsx";

/** The challenges that this browser has made, each leading to its results. */
export function MadeChallenges(): VNode | null {
  const made = myChallenges.items.value.filter(({ sentWord }) => !sentWord);
  if (made.length === 0) return null;
  return (
    <section class="card shelf" aria-label={t`My challenges`}>
      <h2>{t`My challenges`}</h2>
      <ul>
        {made.map(({ code, title, total }) => (
          <ShelfRow key={code} to={`/c/${code}/results`} title={title} words={total} detail={code} />
        ))}
      </ul>
    </section>
  );
}
