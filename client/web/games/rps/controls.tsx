import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { THROWS, type Throw } from "../../../../shared/games/rps/throws.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { hasCrowd } from "../../../roles.ts";
import type { ControlsProps } from "../../session/game-ui.ts";
import { useGameKeys } from "../../ui/hooks.ts";
import { pageLanguage } from "../../ui/language.ts";
import { Hand } from "./hand.tsx";
import { chosenThrow } from "./rounds.ts";
import { throwName } from "./wording.ts";
import "./controls.css";

export function Controls(props: ControlsProps<MatchRoom<"rps">>): VNode | null {
  const { room, session } = props;
  const chosen = chosenThrow(props);
  if (room.you === null) return null;
  // The crowd may be watching this page on a stream.
  if (chosen && hasCrowd(room))
    return <p class="place">{t`Your throw is in. It stays hidden until the reveal.`}</p>;
  const isOpen = session.phase.value === "ready" && !chosen;
  return <Throws chosen={chosen} isOpen={isOpen} onChoose={(name) => session.play({ throw: name })} />;
}

interface ThrowsProps {
  chosen: string | undefined;
  isOpen: boolean;
  onChoose(name: Throw): unknown;
}

export function Throws({ chosen, isOpen, onChoose }: ThrowsProps): VNode {
  const choose = (name: Throw | undefined): void => {
    if (name && isOpen) onChoose(name);
  };
  useGameKeys((key, { code }) => choose(throwFor(key, code)));
  return (
    <div class="throws" data-chosen={chosen !== undefined}>
      {THROWS.map((name, index) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-pressed={name === chosen}
          aria-disabled={!isOpen}
          // In French, a P on the paper would be read as "pierre".
          aria-keyshortcuts={pageLanguage === "en" ? name[0] : `${index + 1}`}
          onClick={() => choose(name)}
        >
          <Hand shape={name} />
          {throwName(name)}
        </button>
      ))}
    </div>
  );
}

/** R, P and S, or 1, 2 and 3. A layout in another alphabet has the Latin letters printed where QWERTY has them. */
function throwFor(key: string, code: string): Throw | undefined {
  const printed = /^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key;
  return THROWS.find((name, index) => [name[0], `${index + 1}`].includes(printed.toLowerCase()));
}
