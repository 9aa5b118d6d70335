import type { VNode } from "preact";
import { THROWS, type Throw } from "../../../../shared/games/rps/throws.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { useGameKeys } from "../../app/hooks.ts";
import { capitalised } from "../../app/wording.ts";
import type { ControlsProps } from "../face.ts";
import { Hand } from "./hand.tsx";
import { chosenThrow } from "./rounds.ts";
import "./controls.css";

export function Controls(props: ControlsProps<MatchRoom<"rps">>): VNode {
  const { room, play, isResting } = props;
  const chosen = chosenThrow(props);
  const isOpen = !isResting && !chosen;
  const choose = (name: Throw | undefined): void => {
    if (name && isOpen) void play({ throw: name });
  };
  useGameKeys((key) => {
    if (room.you !== null)
      choose(THROWS.find((name, index) => [name[0], `${index + 1}`].includes(key.toLowerCase())));
  });
  if (room.you === null) return <div />;
  return (
    <div class="throws">
      {THROWS.map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-pressed={name === chosen}
          aria-disabled={!isOpen}
          aria-keyshortcuts={name[0]}
          onClick={() => choose(name)}
        >
          <Hand shape={name} />
          {capitalised(name)}
        </button>
      ))}
    </div>
  );
}
