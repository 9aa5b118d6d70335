import express, { type ErrorRequestHandler, type Express, type Response, Router } from "express";
import helmet from "helmet";
import type { ServerInfo } from "../../shared/protocol/http.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Log } from "../log.ts";
import { challengeRoutes } from "./challenges.ts";
import { lookUp } from "./codes.ts";
import { answering, sendRefusal } from "./json.ts";
import { lists } from "./lists.ts";
import { playerRoutes } from "./me.ts";
import { pages } from "./pages.ts";
import type { Site } from "./site.ts";

const securityHeaders = helmet({
  // Helmet's own policy upgrades requests to HTTPS, which blanks the page on a local network.
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      "default-src": ["'self'"],
      "script-src": ["'self'"],
      "img-src": ["'self'", "data:"],
      "object-src": ["'none'"],
      "base-uri": ["'none'"],
      "form-action": ["'self'"],
      "frame-ancestors": ["'none'"],
    },
  },
  // Whoever ends TLS decides on HSTS. Browsers complain of the other two on plain HTTP.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createApp(site: Site): Express {
  return express()
    .use(securityHeaders)
    .get("/preview.png", (_request, response, next) => {
      // Chat apps show it on pages of their own.
      response.set("cross-origin-resource-policy", "cross-origin");
      next();
    })
    .get("/healthz", (_request, response) => void response.type("text").send("ok"))
    .get("/readyz", async (_request, response) => {
      const isReady = await site.resources.store.ping().then(
        () => true,
        () => false,
      );
      response
        .status(isReady ? 200 : 503)
        .type("text")
        .send(isReady ? "ok" : "The store cannot be read, or cannot be written.");
    })
    .use("/api", api(site))
    .use(pages(site))
    .use(answerFaults(site.resources.log));
}

/** What the page asks for outside any room. */
function api(site: Site): Router {
  const { library, settings, networkUrl } = site;
  const givePass = answering(async (request) => {
    const found = await lookUp(site, request);
    return found instanceof Refusal ? found : { pass: await site.codes.passFor(found.code) };
  });
  return Router()
    .get("/info", async (_request, response: Response<ServerInfo>) => {
      // The rest is worth having while the store is failing.
      const keys = await site.notices?.keys().catch(() => undefined);
      response.set("cache-control", "no-cache").json({
        lists: library.catalogue,
        publicRooms: settings.public,
        publicUrl: settings.publicUrl ?? null,
        networkUrl: networkUrl(),
        pushKey: keys?.publicKey ?? null,
      });
    })
    .get("/passes/:code", givePass)
    .use("/me", playerRoutes(site))
    .use("/lists", lists(site))
    .use("/challenges", challengeRoutes(site));
}

/** Express's own handler would send the stack. */
function answerFaults(log: Log): ErrorRequestHandler {
  return (err: unknown, _request, response, _next) => {
    const status =
      err instanceof Error && "status" in err && typeof err.status === "number" ? err.status : 500;
    if (response.headersSent) return void response.destroy();
    if (status === 413 && err instanceof Error && "limit" in err) {
      return sendRefusal(
        response,
        refuse("too_large", undefined, `That can be at most ${Number(err.limit) / 1024} KB.`),
        status,
      );
    }
    if (status < 500) return sendRefusal(response, refuse("malformed"), status);
    log.error({ err }, "An HTTP request failed");
    sendRefusal(response, refuse("server_fault"));
  };
}
