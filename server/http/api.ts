import { type Response, Router } from "express";
import type { ServerInfo } from "../../shared/protocol/http.ts";
import { challengeRoutes } from "./challenges.ts";
import { lists } from "./lists.ts";
import type { Site } from "./site.ts";

/** What the page asks for outside any room. */
export function api(site: Site): Router {
  const { library, settings, networkUrl } = site;
  return Router()
    .get("/info", (_request, response: Response<ServerInfo>) => {
      response.set("cache-control", "no-cache").json({
        lists: library.catalogue,
        publicRooms: settings.public,
        publicUrl: settings.publicUrl ?? null,
        networkUrl: networkUrl(),
      });
    })
    .use("/lists", lists(site))
    .use("/challenges", challengeRoutes(site));
}
