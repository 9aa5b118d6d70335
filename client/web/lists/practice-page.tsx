import type { VNode } from "preact";
import { chosenName } from "../app/storage.ts";
import { openRoom, useSession } from "../app/use-session.ts";
import { Poster } from "../games/hangman/poster.tsx";
import { Banners } from "../ui/banners.tsx";
import { NameField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";

/** Gives each pupil who opens a teacher's link a solo game from that list. */
export function PracticePage({ list }: { list: string }): VNode {
  const session = useSession();
  const start = (): Promise<void> =>
    openRoom(session, (connection) =>
      connection.create({
        game: "hangman",
        name: chosenName(),
        bot: "normal",
        options: { solo: true, list },
      }),
    );
  return (
    <Notice title="Word practice" art={<Poster />}>
      <Banners session={session} />
      <p>
        A game of Hangman all your own, with words that were picked for you. How many can you get in a row?
      </p>
      <Form class="stack" onSubmit={start}>
        <NameField />
        <button type="submit" class="button primary">
          Start practising
        </button>
      </Form>
    </Notice>
  );
}
