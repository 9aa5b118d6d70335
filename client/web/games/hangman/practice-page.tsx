import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { LANGUAGES } from "../../../../shared/languages.ts";
import { Banners } from "../../session/banners.tsx";
import { gameUi } from "../../session/game-ui.ts";
import { openRoom, useSession } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { address } from "../../ui/router.tsx";
import { pictureFor } from "./picture/choice.ts";

/** Gives each pupil who opens a teacher's link a practice of that list. */
export function PracticePage({ list }: { list: string }): VNode {
  const session = useSession();
  const { Poster } = gameUi("hangman");
  const query = address.value.url.searchParams;
  const language = LANGUAGES.find((each) => each === query.get("language"));
  const options = {
    practice: true as const,
    list,
    language,
    exact: query.has("exact"),
    picture: pictureFor(),
  };
  const start = (): Promise<void> =>
    openRoom(session, (connection) => connection.create({ game: "hangman", bot: "normal", options }));
  return (
    <Notice title={t`Word practice`} art={<Poster options={options} />}>
      <Banners session={session} />
      <p>{t`Hangman with words that were picked for you, each of them once. Nobody sees how you do.`}</p>
      <Button kind="button primary" onClick={start}>{t`Start practising`}</Button>
    </Notice>
  );
}
