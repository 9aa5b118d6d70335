import { t } from "@lingui/core/macro";

/** The title of a list that ships. The English lists are the ones that every page can meet, so theirs are translated. */
export function shippedTitle(title: string): string {
  const titles = new Map([
    ["A bit of everything", t`A bit of everything`],
    ["Animals", t`Animals`],
    ["Countries", t`Countries`],
    ["Earth and space", t`Earth and space`],
    ["Everyday things", t`Everyday things`],
    ["Food", t`Food`],
    ["Fruits", t`Fruits`],
    ["Jobs", t`Jobs`],
    ["Sayings", t`Sayings`],
    ["Sports and games", t`Sports and games`],
    ["Stories and legends", t`Stories and legends`],
    ["First words", t`First words`],
    ["For experts", t`For experts`],
  ]);
  return titles.get(title) ?? title;
}
