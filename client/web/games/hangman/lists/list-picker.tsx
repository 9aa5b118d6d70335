import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { OptionsProps } from "../../../session/game-ui.ts";
import { serverInfo } from "../../../session/server.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { shippedTitle } from "../match/wording.ts";
import { myListNamed, myLists, optionsOf, titleOf } from "./list-option.ts";
import { useMyLists } from "./my-lists.ts";
import { wordCount } from "./wording.ts";

const OwnList = lazy(async () => (await import("./list-editor.tsx")).OwnList);

interface Offer {
  name: string;
  title: string;
  size: number;
}

function optionFor({ name, title, size }: Offer): VNode {
  const words = wordCount(size);
  return <option key={name} value={name}>{t`${title} (${words})`}</option>;
}

export function ListPicker({ options, change }: OptionsProps): VNode {
  const { language = "en" } = options;
  useMyLists();
  const chosen = myListNamed(options.list);
  // A group's view leaves out the name of its uploaded list.
  const value = chosen ? optionsOf(chosen).list : (options.list ?? "");
  const mine = myLists.value.map((list) => ({
    name: optionsOf(list).list,
    title: titleOf(list),
    size: list.size,
  }));
  const hosted = (serverInfo.value?.lists ?? []).filter(
    (list) => !list.language || list.language === language || list.name === value,
  );
  const choose = (name: string): void => {
    const list = myListNamed(name);
    change(list ? optionsOf(list) : { list: name || undefined });
  };
  const ownList = (label: string, id?: string): VNode => (
    <Dialog title={t`Your own list`} label={label} kind="quiet">
      {(close) => <OwnList id={id} onChoose={change} onDone={close} />}
    </Dialog>
  );
  return (
    <div>
      <label>
        <b>{t`Word list`}</b>
        <select value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {![...mine, ...hosted].some(({ name }) => name === value) && (
            <option value={value}>{t`The list chosen earlier`}</option>
          )}
          {mine.length > 0 && <optgroup label={t`My lists`}>{mine.map(optionFor)}</optgroup>}
          <optgroup label={t`Ready-made lists`}>
            {hosted.map((list) => optionFor({ ...list, title: shippedTitle(list.title) }))}
          </optgroup>
        </select>
      </label>
      <div class="row">
        {ownList(t`Paste or upload your own list`)}
        {chosen && ownList(t`Edit this list`, chosen.id)}
      </div>
    </div>
  );
}
