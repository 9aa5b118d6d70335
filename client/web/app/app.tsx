import type { VNode } from "preact";
import { parseLink } from "../../links.ts";
import { HomePage } from "../home/home-page.tsx";
import { PracticePage } from "../lists/practice-page.tsx";
import { RoomPage } from "../room/room-page.tsx";
import { NotFound } from "./not-found.tsx";
import { visit } from "./router.ts";

export function App(): VNode {
  const { url, count } = visit.value;
  if (url.pathname === "/") return <HomePage key={count} />;
  const link = parseLink(url.href);
  if (link) return <RoomPage key={count} link={link} />;
  const list = /^\/practice\/([\w-]+)\/?$/.exec(url.pathname)?.[1];
  if (list) return <PracticePage key={count} list={list} />;
  return <NotFound what={url.pathname.startsWith("/r/") ? "room" : "page"} />;
}
