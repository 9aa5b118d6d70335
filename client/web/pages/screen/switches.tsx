import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { LanguageSwitch } from "../../ui/masthead.tsx";

const LINGER_MS = 4_000;
const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown", "fullscreenchange"];

interface Props {
  isCodeHidden: boolean;
  onHideCode(isHidden: boolean): void;
}

/** For whoever sets the screen up. They show only while that person is at the mouse or the keys. */
export function Switches({ isCodeHidden, onHideCode }: Props): VNode {
  const [isIdle, setIdle] = useState(false);
  const [isFull, setFull] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = (): void => {
      setIdle(false);
      setFull(Boolean(document.fullscreenElement));
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(!document.querySelector("dialog[open]")), LINGER_MS);
    };
    wake();
    for (const event of SIGNS_OF_LIFE) addEventListener(event, wake);
    return () => {
      clearTimeout(timer);
      for (const event of SIGNS_OF_LIFE) removeEventListener(event, wake);
    };
  }, []);
  // The style sheet sizes the whole document for the screen, and hides an idle pointer.
  useLayoutEffect(() => {
    document.documentElement.setAttribute("data-screen", isIdle ? "idle" : "in use");
    return () => document.documentElement.removeAttribute("data-screen");
  }, [isIdle]);

  // A browser that refuses leaves the page as it is.
  const switchFull = (): unknown =>
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  return (
    <div class="switches" data-idle={isIdle}>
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
