import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { Button } from "../../../ui/button.tsx";
import { AddWords } from "./add-words.tsx";
import { ListSettings, ListWords, listFrom } from "./list-editor.tsx";
import { optionsOf } from "./lists.ts";
import { myList } from "./my-lists.ts";

interface Props {
  /** The list to edit. Without one, a new list is made. */
  id?: string | undefined;
  onChoose(options: MatchOptions): void;
  onDone(): void;
}

/** Makes or edits a list without leaving a match's options, which follow it. */
export function OwnList({ id, onChoose, onDone }: Props): VNode {
  const [listId, setListId] = useState(id ?? "");
  const list = myList(listId);
  useLayoutEffect(() => list && onChoose(optionsOf(list)), [list?.id, list?.language, list?.exact]);
  if (!list) return <AddWords onAdd={(source) => setListId(listFrom(source).id)} />;
  return (
    <>
      <Button kind="button primary" onClick={onDone}>{t`Use this list`}</Button>
      <ListWords list={list} />
      <ListSettings list={list} />
    </>
  );
}
