import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";

interface Props {
  title: string;
  /** An `li` for each room. */
  rows: VNode[];
  /** How many show before the rest are asked for. */
  most: number;
}

export function RoomList({ title, rows, most }: Props): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  const count = rows.length;
  if (count === 0) return null;
  return (
    <section class="room-list stack" aria-label={title}>
      <div class="game-title">
        <h2>{title}</h2>
        {count > most && (
          <Button kind="quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t`Show fewer` : t`Show all ${count}`}
          </Button>
        )}
      </div>
      <ul>{showsAll ? rows : rows.slice(0, most)}</ul>
    </section>
  );
}
