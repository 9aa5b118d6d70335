import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { LanguageSwitch } from "../../ui/masthead.tsx";

const IDLE_AFTER_MS = 4_000;
const INPUT_EVENTS = ["pointermove", "pointerdown", "keydown", "fullscreenchange"];

interface Props {
  isCodeHidden: boolean;
  onHideCode(isHidden: boolean): void;
}

/** For whoever sets the screen up. They show only while that person is at the mouse or the keys. */
export function SetupButtons({ isCodeHidden, onHideCode }: Props): VNode {
  const [isFull, setFull] = useState(false);
  // By this attribute the style sheet sizes the whole document, and hides the buttons and the pointer when idle.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const rest = (): void => {
      if (!document.querySelector("dialog[open]")) dataset.screen = "idle";
    };
    const wake = (): void => {
      dataset.screen = "in use";
      setFull(Boolean(document.fullscreenElement));
      clearTimeout(timer);
      timer = setTimeout(rest, IDLE_AFTER_MS);
    };
    wake();
    for (const event of INPUT_EVENTS) addEventListener(event, wake);
    return () => {
      delete dataset.screen;
      clearTimeout(timer);
      for (const event of INPUT_EVENTS) removeEventListener(event, wake);
    };
  }, []);

  // A browser that refuses leaves the page as it is.
  const switchFull = (): unknown =>
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  return (
    <div class="setup-buttons">
      <LanguageSwitch />
      {document.fullscreenEnabled && (
        <Button onClick={switchFull}>{isFull ? t`Leave full screen` : t`Full screen`}</Button>
      )}
      <Button onClick={() => onHideCode(!isCodeHidden)}>
        {isCodeHidden ? t`Show the code` : t`Hide the code`}
      </Button>
    </div>
  );
}
