import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./button.tsx";

/** A page or panel whose code is fetched when it is first shown: `lazy(async () => (await import("./a.tsx")).A)`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => VNode {
  const loaded = signal<ComponentType<Props> | "waiting" | "failed">("waiting");
  const fetchCode = async (): Promise<void> => {
    loaded.value = await load().catch(() => "failed" as const);
  };
  return function Lazy(props) {
    const Loaded = loaded.value;
    useLayoutEffect(() => {
      if (typeof Loaded === "string") void fetchCode();
    }, []);
    if (Loaded === "waiting") return <Loading />;
    return Loaded === "failed" ? <NotLoaded /> : <Loaded {...props} />;
  };
}

export function Loading(): VNode {
  return <p class="loading">{t`One moment…`}</p>;
}

function NotLoaded(): VNode {
  return (
    <div class="not-loaded stack" role="alert">
      <p>{t`This didn't load. Check that you are online, then try again.`}</p>
      <Button onClick={reloadIfOnline}>{t`Try again`}</Button>
    </div>
  );
}

/** Browsers remember a failed import until a reload, and a reload while offline would lose the whole page. */
export async function reloadIfOnline(): Promise<boolean> {
  const response = await fetch("/api/info", { cache: "no-store" }).catch(() => undefined);
  if (response?.ok) location.reload();
  return response?.ok === true;
}
