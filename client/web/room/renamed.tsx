import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RoomProps } from "../session/game-ui.ts";
import { chosenName, NameField } from "../session/player.tsx";
import { nameFor, nameOf } from "../session/wording.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/fields.tsx";

/** Tells someone that their name was replaced, and lets them choose another. */
export function Renamed({ room, session }: RoomProps): VNode | null {
  const guest = room.line?.find(({ id }) => id === room.yourId);
  const name = room.you === null ? guest && nameFor(guest) : nameOf(room, room.you);
  const rename = async (): Promise<void> => {
    const request = session.connection[room.line ? "queue" : "join"](room.code, { name: chosenName() });
    if ((await session.attempt(request))?.room.renamed)
      session.problem.value = t`That name can't be shown here. Choose another.`;
  };
  if (!room.renamed || !name) return null;
  return (
    <div class="note stack">
      <p>{t`That name can't be shown to everyone, so here you are ${name}.`}</p>
      <Dialog title={t`Choose another name`}>
        {(close) => (
          <Form class="stack" onSubmit={() => rename().then(close)}>
            <NameField label={t`Your name`} />
            <button type="submit" class="button primary">{t`Use this name`}</button>
          </Form>
        )}
      </Dialog>
    </div>
  );
}
