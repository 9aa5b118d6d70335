import type { VNode } from "preact";
import { ListPicker } from "../../lists/list-picker.tsx";
import { Choice } from "../../ui/fields.tsx";
import type { OptionsProps } from "../face.ts";

const DEFAULT_ROUNDS = 2;
const DEFAULT_ATTEMPTS = 6;

export function Options({ options, change }: OptionsProps): VNode {
  return (
    <>
      <ListPicker options={options} change={change} />
      <Choice
        label="Rounds of one word each"
        value={options.rounds ?? DEFAULT_ROUNDS}
        choices={[1, 2, 3, 5, 10]}
        onChange={(rounds) => change({ rounds })}
      />
      <Choice
        label="Attempts at each word"
        value={options.attempts ?? DEFAULT_ATTEMPTS}
        choices={[3, 4, 6, 8, 10, 12]}
        onChange={(attempts) => change({ attempts })}
      />
    </>
  );
}
