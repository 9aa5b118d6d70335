import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { PICTURES } from "../../../../../shared/games/hangman/pictures.ts";
import { LANGUAGES } from "../../../../../shared/languages.ts";
import type { OptionsProps } from "../../../session/game-ui.ts";
import { Choice, Switch } from "../../../ui/fields.tsx";
import { languageName } from "../../../ui/language.ts";
import { DEFAULT_ATTEMPTS } from "../match/view.ts";
import { choosePicture } from "../picture/choice.ts";
import { Select } from "./select.tsx";

// The options that a match, a list and a challenge have in common.

export function PictureChoice({ options, change }: OptionsProps): VNode {
  return (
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
  );
}

export function AttemptsChoice({ options, change }: OptionsProps): VNode {
  return (
    <Choice
      label={t`Attempts at each word`}
      value={options.attempts ?? DEFAULT_ATTEMPTS}
      choices={[3, 4, 6, 8, 10, 12]}
      onChange={(attempts) => change({ attempts })}
    />
  );
}

export function LetteringFields({ options, change }: OptionsProps): VNode {
  return (
    <>
      <Select
        label={t`Language of the words`}
        value={options.language ?? "en"}
        options={LANGUAGES.map((each) => [each, languageName(each)])}
        onChange={(language) => change({ language })}
      />
      <Switch
        label={t`Accents count`}
        detail={t`Guessing e won't find é. Each has its own key.`}
        on={options.exact ?? false}
        onChange={(exact) => change({ exact })}
      />
    </>
  );
}
