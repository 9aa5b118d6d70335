import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { wordCount } from "../lists/wording.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { myChallenges } from "./my-challenges.ts";

/** The challenges that this browser has made, each leading to its results. */
export function MadeChallenges(): VNode | null {
  const made = myChallenges.items.value.filter(({ sentWord }) => !sentWord);
  if (made.length === 0) return null;
  return (
    <section class="card shelf" aria-label={t`My challenges`}>
      <h2>{t`My challenges`}</h2>
      <ul>
        {made.map(({ code, title, total }) => (
          <li key={code}>
            <Link to={`/c/${code}/results`}>
              <span>
                <b>{title}</b>{" "}
                <small>
                  {wordCount(total)} · {code}
                </small>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
