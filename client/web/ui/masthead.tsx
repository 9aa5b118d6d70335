import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { IconButton } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { lazy } from "./lazy.tsx";
import { Link } from "./router.tsx";
import { sound, theme } from "./storage.ts";
import "./masthead.css";

function switchTheme(): void {
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (theme.value || device) === "dark" ? "light" : "dark";
  theme.value = next === device ? "" : next;
}

function switchSound(): void {
  sound.value = sound.value ? "" : "off";
}

export function Masthead({
  isCrowded,
  isSilent,
  children,
}: {
  isCrowded?: boolean;
  /** The page makes no sound, and so has no switch for it. */
  isSilent?: boolean;
  children?: ComponentChildren;
}): VNode {
  return (
    <header class="masthead">
      <Link class="wordmark" data-crowded={isCrowded} to="/">
        Parlour
      </Link>
      <LanguageSwitch />
      <IconButton icon="theme" label={t`Switch between light and dark`} onClick={switchTheme} />
      {!isSilent && (
        <IconButton
          icon={sound.value ? "silent" : "sound"}
          label={sound.value ? t`Turn sound on` : t`Turn sound off`}
          onClick={switchSound}
        />
      )}
      {children}
    </header>
  );
}

const LanguageChoice = lazy(async () => (await import("./language-choice.tsx")).LanguageChoice);

export function LanguageSwitch(): VNode {
  return (
    <Dialog title={t`Language`} icon="language">
      {(close) => <LanguageChoice close={close} />}
    </Dialog>
  );
}
