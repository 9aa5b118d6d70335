import { selectOrdinal, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { formatLink } from "../../links.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { navigate } from "../ui/router.ts";
import type { GroupProps } from "./group.ts";
import { isNext } from "./places.ts";
import "./your-place.css";

/** A waiting guest's place in the line, and their way out of it. */
export function YourPlace({ room, session, link }: GroupProps): VNode {
  const place = (room.line?.findIndex(({ id }) => id === room.yourId) ?? 0) + 1;
  const leave = async (close: () => void): Promise<void> => {
    close();
    const watch = formatLink({ origin: "", code: room.code, key: room.key ?? link.key, watch: true });
    if (await session.attempt(session.connection.leave())) navigate(watch, undefined, { replace: true });
  };
  return (
    <div class="place" data-next={isNext(room)}>
      <h2>
        {isNext(room)
          ? t`Get ready!`
          : selectOrdinal(place, {
              one: "You're #st in line",
              two: "You're #nd in line",
              few: "You're #rd in line",
              other: "You're #th in line",
            })}
      </h2>
      <p>
        {isNext(room) ? t`You play in the next match.` : t`Keep this page open, or you'll be passed over.`}
      </p>
      <Dialog
        title={t`Leave the line?`}
        opener={(open) => <Button kind="quiet" onClick={open}>{t`Leave the line`}</Button>}
      >
        {(close) => (
          <>
            <p>
              {room.owner
                ? t`You give up your place, and whoever has been here longest becomes the host.`
                : t`You give up your place. You can still watch, and join again at the back.`}
            </p>
            <Button kind="button primary" onClick={() => leave(close)}>{t`Yes, leave`}</Button>
          </>
        )}
      </Dialog>
    </div>
  );
}
