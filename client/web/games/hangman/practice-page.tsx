import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { LANGUAGES } from "../../../../shared/games/hangman/words/languages.ts";
import { Banners } from "../../session/banners.tsx";
import { gameUi } from "../../session/game-ui.ts";
import { chosenName, NameField } from "../../session/player.tsx";
import { openRoom, useSession } from "../../session/use-session.ts";
import { Form } from "../../ui/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { address } from "../../ui/router.tsx";
import { pictureFor } from "./picture/choice.ts";

/** Gives each pupil who opens a teacher's link a solo game from that list. */
export function PracticePage({ list }: { list: string }): VNode {
  const session = useSession();
  const { Poster } = gameUi("hangman");
  const query = address.value.url.searchParams;
  const language = LANGUAGES.find((each) => each === query.get("language"));
  const options = { solo: true, list, language, exact: query.has("exact"), picture: pictureFor() };
  const start = (): Promise<void> =>
    openRoom(session, (connection) =>
      connection.create({
        game: "hangman",
        name: chosenName(),
        bot: "normal",
        options,
      }),
    );
  return (
    <Notice title={t`Word practice`} art={<Poster options={options} />}>
      <Banners session={session} />
      <p>
        {t`A game of Hangman all your own, with words that were picked for you. How many can you get in a row?`}
      </p>
      <Form class="stack" onSubmit={start}>
        <NameField />
        <button type="submit" class="button primary">
          {t`Start practising`}
        </button>
      </Form>
    </Notice>
  );
}
