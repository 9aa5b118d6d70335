import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { IconButton } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { lazy } from "./lazy.tsx";

const Languages = lazy(async () => (await import("./languages.tsx")).Languages);

export function LanguageSwitch(): VNode {
  const title = t`Language`;
  return (
    <Dialog title={title} opener={(open) => <IconButton icon="language" label={title} onClick={open} />}>
      {(close) => <Languages close={close} />}
    </Dialog>
  );
}
