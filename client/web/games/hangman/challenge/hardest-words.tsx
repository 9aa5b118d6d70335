import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { Difficulty } from "./difficulty.ts";

export function HardestWords({ words }: { words: Difficulty[] }): VNode {
  return (
    <section class="card stack" aria-label={t`Hardest words first`}>
      <h2>{t`Hardest words first`}</h2>
      <ol class="hardest">
        {words.map(({ word, played, solved, wrongLetters }) => (
          <li key={word}>
            <b>{word}</b>{" "}
            <small>{played === 0 ? t`Not played yet` : t`Solved by ${solved} of ${played}`}</small>
            <i style={{ "--solved": played === 0 ? 0 : solved / played }} data-played={played > 0} />
            {wrongLetters.length > 0 && (
              <p>
                <small>{t`Common wrong letters`}</small>{" "}
                {wrongLetters.map(([letter, count]) => (
                  <span key={letter}>
                    <b>{letter}</b> ×{count}{" "}
                  </span>
                ))}
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
