import { lazy } from "../ui/lazy.tsx";

export const NotFound = lazy(async () => (await import("./not-found-page.tsx")).NotFoundPage);
