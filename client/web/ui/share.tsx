import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { linkOrigin } from "../app/server.ts";
import { Button } from "./button.tsx";
import { CopyButton } from "./copy-button.tsx";
import "./share.css";

function QrCode({ url, label }: { url: string; label: string }): VNode {
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label} as a QR code`}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** One link in every form that helps to pass it on. */
export function Share({ url, label }: { url: string; label: string }): VNode {
  return (
    <div class="share">
      <QrCode url={url} label={label} />
      <div class="stack">
        <input readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
        <div class="row">
          <CopyButton primary label="Copy link" text={url} />
          {"share" in navigator && (
            // It rejects when the player closes the sheet, which needs no answer.
            <Button onClick={() => navigator.share({ url }).catch(() => {})}>Share</Button>
          )}
        </div>
      </div>
      {linkOrigin().isLocal && (
        <p class="note">
          This link works on this computer only. To share it on your network, start Parlour with{" "}
          <code>--host 0.0.0.0</code>
        </p>
      )}
    </div>
  );
}
