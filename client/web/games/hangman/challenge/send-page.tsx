import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { flawOf } from "../../../../../shared/games/hangman/words/playable.ts";
import { MAX_HINT_LENGTH, MAX_WORD_LENGTH } from "../../../../../shared/text.ts";
import { setupOf } from "../../../room/start/setups.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { chosenName, NameField } from "../../../session/player.tsx";
import { refusalText, useRequester } from "../../../session/refusals.ts";
import { Form, Problem, TextField } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/hooks.ts";
import { Notice } from "../../../ui/notice.tsx";
import { navigate } from "../../../ui/router.tsx";
import { makeChallenge } from "./my-challenges.ts";

const [typed, hint] = [signal(""), signal("")];

/** Makes a challenge of one word. */
export function SendPage(): VNode {
  const requester = useRequester();
  const [tried, setTried] = useState<string>();
  const { Poster } = gameUi("hangman");
  const { language, picture, exact, attempts } = setupOf("hangman").options;
  const word = typed.value.trim();
  const flaw = flawOf(word);

  const send = async (): Promise<void> => {
    setTried(word);
    if (flaw || requester.isBusy) return;
    const name = chosenName();
    const title = name ? t`A word from ${name}` : t`A word for you`;
    const options = { language, picture, exact, attempts };
    const owned = await requester.attempt(
      makeChallenge({ title, words: [{ word, hint: hint.value }], options }, { sentWord: word }),
    );
    if (!owned) return;
    typed.value = hint.value = "";
    navigate(`/c/${owned.code}/share`, undefined, { replace: true });
  };
  return (
    <Notice title={t`Send a word`} art={<Poster options={{ picture }} />}>
      <p>{t`Think of a word for a friend to guess. They play when they like, and you see how it went.`}</p>
      <Form class="stack" onSubmit={send}>
        <TextField
          exact
          label={t`Your word or phrase`}
          text={typed}
          maxLength={2 * MAX_WORD_LENGTH}
          inputRef={focusIfIdle}
        />
        <TextField label={t`Hint (optional)`} text={hint} maxLength={MAX_HINT_LENGTH} />
        <NameField />
        <Problem text={flaw && tried === word ? refusalText({ reason: flaw }) : requester.problem.value} />
        <button type="submit" class="button primary" aria-disabled={requester.isBusy}>
          {requester.isBusy ? t`One moment…` : t`Get the link`}
        </button>
      </Form>
    </Notice>
  );
}
