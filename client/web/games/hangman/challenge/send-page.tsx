import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { flawOf } from "../../../../../shared/games/hangman/words/playable.ts";
import { MAX_HINT_LENGTH, MAX_WORD_LENGTH } from "../../../../../shared/text.ts";
import { setupOf } from "../../../room/start/setups.ts";
import { NameField, TextField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { focusIfIdle } from "../../../ui/hooks.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { navigate } from "../../../ui/router.ts";
import { chosenName } from "../../../ui/storage.ts";
import { faceOf } from "../../registry.ts";
import { flawTexts } from "../lists/flaws.ts";
import { keepChallenge } from "./my-challenges.ts";
import { challenges, useErrand } from "./requests.ts";

const [typed, hint] = [signal(""), signal("")];

/** Makes a challenge of one word. */
export function SendPage(): VNode {
  const errand = useErrand();
  const [tried, setTried] = useState<string>();
  const { Poster } = faceOf("hangman");
  const { language, picture, exact, attempts } = setupOf("hangman").options;
  const word = typed.value.trim();
  const flaw = flawOf(word);

  const send = async (): Promise<void> => {
    setTried(word);
    if (flaw) return;
    const name = chosenName();
    const title = name ? t`A word from ${name}` : t`A word for you`;
    const options = { language, picture, exact, attempts };
    await errand.run(
      () => challenges.create({ title, words: [{ word, hint: hint.value }], options }),
      (owned) => {
        keepChallenge(owned, { title, total: 1, sentWord: word });
        typed.value = hint.value = "";
        navigate(`/c/${owned.code}/share`, undefined, { replace: true });
      },
    );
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
        <Problem text={flaw && tried === word ? flawTexts()[flaw] : errand.problem} />
        <button type="submit" class="button primary" aria-disabled={errand.isBusy}>
          {errand.isBusy ? t`One moment…` : t`Get the link`}
        </button>
      </Form>
    </Notice>
  );
}
