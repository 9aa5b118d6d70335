import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { OptionsProps } from "../../session/game-ui.ts";
import { Choice } from "../../ui/fields.tsx";
import { DEFAULT_TARGET } from "./rounds.ts";

export function Options({ options, change }: OptionsProps): VNode {
  return (
    <Choice
      label={t`Points to win`}
      value={options.target ?? DEFAULT_TARGET}
      choices={[1, 2, 3, 5, 10, 20]}
      onChange={(target) => change({ target })}
    />
  );
}
