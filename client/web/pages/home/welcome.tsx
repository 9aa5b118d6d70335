import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { MAX_NAME_LENGTH } from "../../../../shared/text.ts";
import { CodeForm } from "../../room/start/code-form.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { playerName } from "../../ui/storage.ts";
import "./welcome.css";

export function Welcome(): VNode {
  return (
    <div class="welcome">
      <h1>{t`Fancy a game?`}</h1>
      <label class="name-tag">
        {t`Your name`}
        <input
          value={playerName.value}
          maxLength={MAX_NAME_LENGTH}
          placeholder={t`if you like`}
          enterKeyHint="done"
          onInput={(event) => {
            playerName.value = event.currentTarget.value;
          }}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.currentTarget.blur()}
        />
      </label>
      <Dialog title={t`I have a code`} opener={(open) => <Button onClick={open}>{t`I have a code`}</Button>}>
        {() => (
          <>
            <p>{t`Type the code that you were given, or paste the link.`}</p>
            <CodeForm takesFocus />
          </>
        )}
      </Dialog>
    </div>
  );
}
