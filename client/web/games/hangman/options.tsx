import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { PICTURES } from "../../../../shared/games/hangman/pictures.ts";
import { LANGUAGES, type Language } from "../../../../shared/words/languages.ts";
import { startingList } from "../../../../shared/words/word-list.ts";
import { languageName } from "../../app/wording.ts";
import { ListPicker } from "../../lists/list-picker.tsx";
import { Choice, Switch } from "../../ui/fields.tsx";
import type { OptionsProps } from "../face.ts";
import { choosePicture } from "./picture/choice.ts";
import { DEFAULT_ATTEMPTS, DEFAULT_ROUNDS, shippedList } from "./setup.ts";

export function Options({ options, change, againstCrowd }: OptionsProps): VNode {
  /** A list that belongs to a language gives way to the new one's mix. Someone's own list stays. */
  const changeLanguage = (language: Language = "en"): void => {
    const isOwnList = options.list !== undefined && shippedList(options.list)?.language === undefined;
    change(isOwnList ? { language } : { language, list: startingList(language) });
  };
  return (
    <>
      <ListPicker options={options} change={change} />
      <Choice
        label={t`Picture`}
        value={options.picture ?? "gallows"}
        choices={PICTURES}
        describe={(picture) => (picture === "gallows" ? t`Gallows` : t`Balloons`)}
        onChange={(picture) => {
          choosePicture(picture);
          change({ picture });
        }}
      />
      {!options.solo && (
        <Choice
          label={againstCrowd ? t`Words in the match` : t`Words for each player`}
          value={options.rounds ?? DEFAULT_ROUNDS}
          choices={[1, 2, 3, 5, 10]}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <Choice
        label={t`Attempts at each word`}
        value={options.attempts ?? DEFAULT_ATTEMPTS}
        choices={[3, 4, 6, 8, 10, 12]}
        onChange={(attempts) => change({ attempts })}
      />
      <label>
        <b>{t`Language of the words`}</b>
        <select
          value={options.language ?? "en"}
          onChange={({ currentTarget }) => changeLanguage(LANGUAGES[currentTarget.selectedIndex])}
        >
          {LANGUAGES.map((language) => (
            <option key={language} value={language}>
              {languageName(language)}
            </option>
          ))}
        </select>
      </label>
      <Switch
        label={t`Accents count`}
        detail={t`Guessing e won't find é. Each has its own key.`}
        on={options.exact ?? false}
        onChange={(exact) => change({ exact })}
      />
    </>
  );
}
