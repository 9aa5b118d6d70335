import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Run } from "../../../../../shared/protocol/challenges.ts";
import { Link } from "../../../ui/link.tsx";
import { playerCalled } from "./wording.ts";

/** How a finished run went. */
export function Score({ run }: { run: Run }): VNode {
  const missed = run.words.filter(({ solved }) => !solved);
  const [name, total] = [playerCalled(run), run.words.length];
  const solved = total - missed.length;
  const word = total === 1 ? run.words[0]?.word : undefined;
  if (word) {
    return (
      <>
        <p>{solved ? t`You solved it, ${name}. The word was “${word}”.` : t`The word was “${word}”.`}</p>
        <Link class="button primary" to="/send">{t`Send one back`}</Link>
      </>
    );
  }
  return (
    <>
      <p class="final-score">{t`${solved} out of ${total}`}</p>
      <p>{missed.length === 0 ? t`Every word solved. Well done, ${name}!` : t`All finished, ${name}!`}</p>
      {missed.length > 0 && (
        <section class="stack">
          <h2>{t`Words to practise`}</h2>
          <ul class="to-practise">
            {missed.map((each) => (
              <li key={each.word}>{each.word}</li>
            ))}
          </ul>
        </section>
      )}
      <Link class="button primary" to="/">{t`Start a game of your own`}</Link>
    </>
  );
}
