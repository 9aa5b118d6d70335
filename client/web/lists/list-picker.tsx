import type { VNode } from "preact";
import { DEFAULT_LIST } from "../../../shared/words/word-list.ts";
import { counted } from "../app/wording.ts";
import type { OptionsProps } from "../games/face.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { availableLists } from "./lists.ts";
import { OwnList } from "./own-list.tsx";

export function ListPicker({ options, change }: OptionsProps): VNode {
  return (
    <div>
      <label>
        <b>Word list</b>
        <select
          value={options.list ?? DEFAULT_LIST}
          onChange={(event) => change({ list: event.currentTarget.value })}
        >
          {availableLists().map(({ name, title, size }) => (
            <option key={name} value={name}>
              {`${title} (${counted(size, "word")})`}
            </option>
          ))}
        </select>
      </label>
      <Dialog
        title="Your own list"
        opener={(open) => (
          <Button kind="quiet" onClick={open}>
            Paste or upload your own list
          </Button>
        )}
      >
        {(close) => (
          <OwnList
            onUse={(list) => {
              change({ list });
              close();
            }}
          />
        )}
      </Dialog>
    </div>
  );
}
