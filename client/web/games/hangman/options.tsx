import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { startingList } from "../../../../shared/games/hangman/words/word-list.ts";
import type { MatchOptions } from "../../../../shared/protocol/views.ts";
import type { OptionsProps } from "../../session/game-ui.ts";
import { Choice } from "../../ui/fields.tsx";
import { AttemptsChoice, LetteringFields, PictureChoice } from "./lists/choices.tsx";
import { ListPicker } from "./lists/list-picker.tsx";
import { DEFAULT_ROUNDS, shippedList } from "./setup.ts";

export function Options({ options, change, againstCrowd }: OptionsProps): VNode {
  /** Changing the language switches a shipped list to that language's default. The player's own list stays. */
  const changeLettering = (some: MatchOptions): void => {
    const isOwnList = shippedList(options.list)?.language === undefined;
    change(some.language && !isOwnList ? { ...some, list: startingList(some.language) } : some);
  };
  return (
    <>
      <ListPicker options={options} change={change} />
      <PictureChoice options={options} change={change} />
      {!options.solo && (
        <Choice
          label={againstCrowd ? t`Words in the match` : t`Words for each player`}
          value={options.rounds ?? DEFAULT_ROUNDS}
          choices={[1, 2, 3, 5, 10]}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <AttemptsChoice options={options} change={change} />
      <LetteringFields options={options} change={changeLettering} />
    </>
  );
}
