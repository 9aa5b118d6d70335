import type { ComponentChildren, VNode } from "preact";
import { useTitle } from "./hooks.ts";
import { Masthead } from "./masthead.tsx";
import "./notice.css";

interface NoticeProps {
  title: string;
  art?: VNode;
  children: ComponentChildren;
}

/** A page of one card: a picture, what is going on, and what to do next. */
export function Notice({ title, art, children }: NoticeProps): VNode {
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="notice card">
        <div class="baize poster">
          {art ?? (
            <b class="puzzled" aria-hidden="true">
              ?
            </b>
          )}
        </div>
        <div class="stack">
          <h1>{title}</h1>
          {children}
        </div>
      </main>
    </>
  );
}
