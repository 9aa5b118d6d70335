import { type Request, type Response, Router } from "express";
import { z } from "zod";
import type { PageLanguage } from "../../shared/languages.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { parse } from "../../shared/protocol/requests.ts";
import { lineOfText } from "../../shared/schemas.ts";
import { MAX_NAME_LENGTH } from "../../shared/text.ts";
import { limitGuesses } from "../codes.ts";
import { savedListSchema } from "../hangman/lists/saved-lists.ts";
import { challengeNoteSchema } from "../hangman/series/owners.ts";
import { READING_UNIT_BYTES } from "../limits.ts";
import type { AskingDevice } from "../players/devices.ts";
import type { Profile } from "../players/records.ts";
import { pushSubscriptionSchema } from "../players/web-push.ts";
import { importSchema, importThings } from "./import.ts";
import { type Answer, answering, readJson } from "./json.ts";
import { erase, readMe } from "./player-data.ts";
import type { Site } from "./site.ts";
import { deviceWithoutCookie, languageOf, type Visitor } from "./visitors.ts";

const MAX_BODY_BYTES = 1024 * 1024;

/** How many one-time offers a profile remembers having shown. */
const MOST_TOLD = 20;

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
  Terminal: /^node/,
};

const nothing = z.unknown();
const withCode = z.object({ code: z.string().max(100) });
const profileChange = z.object({
  name: lineOfText(MAX_NAME_LENGTH).optional(),
  told: z.string().max(32).optional(),
});
const linkRequest = z.object({ spare: z.boolean().default(false) });
const ownedChallenge = z.object({
  code: z.string().regex(CODE_PATTERN).toUpperCase(),
  key: z.string().max(128),
});

/** A visitor whose device and player have been looked up. */
interface KnownVisitor extends Visitor, AskingDevice {
  device: string;
  playerId: string;
  /** Whether the server keeps no profile for them yet. */
  isStranger: boolean;
  language: PageLanguage;
  origin: string;
}

/** Adds a route. Its handler is given the checked body, and the `:id` of its path. */
type Route = <Body>(
  method: "get" | "post" | "patch" | "delete",
  path: string,
  schema: z.ZodType<Body>,
  handle: (asker: KnownVisitor, body: Body, id: string) => Answer,
) => void;

/** All that a player can see and do of their own data and devices. */
export function playerRoutes(site: Site): Router {
  const { players, devices, notices, savedLists, owners, quotas } = site;
  const router = Router();
  const route: Route = (method, path, schema, handle) => {
    const handler = answering(async (request, response) => {
      const asker = await admit(site, request, response);
      if (asker instanceof Refusal) return asker;
      const body = parse(schema, request.body ?? {}, "request");
      return body instanceof Refusal ? body : handle(asker, body, String(request.params.id));
    });
    router[method](path, handler);
  };
  /** Anyone can make up a token, so a route that would store a stranger counts them against their address. */
  const storingRoute: Route = (method, path, schema, handle) =>
    route(method, path, schema, async (asker, body, id) =>
      asker.isStranger && !quotas.newPlayers.take(asker) ? refuse("too_fast") : handle(asker, body, id),
    );

  route("get", "/", nothing, ({ device }) => readMe(site, device));
  route("delete", "/", nothing, ({ device }) => erase(site, device));
  storingRoute("patch", "/", profileChange, ({ device }, change) =>
    players.update(device, ({ profile }) => ({ profile: changed(profile, change) })),
  );
  storingRoute("post", "/guests", nothing, ({ device }) => players.addGuest(device));
  storingRoute("post", "/import", importSchema, ({ device }, kept) => importThings(site, device, kept));
  route("delete", "/lost/:id", nothing, ({ playerId }, _, code) =>
    players.dismissLost(playerId, code.toUpperCase()),
  );

  storingRoute("post", "/link", linkRequest, async (asker, { spare }) => ({
    code: await devices.link(asker, spare),
  }));
  route("post", "/whose", withCode, (asker, { code }) =>
    limitGuesses(quotas.wrongCodes, asker, () => devices.ownerOf(code, asker.playerId)),
  );
  route("post", "/join", withCode, async (asker, { code }) => {
    const refusal = await limitGuesses(quotas.wrongCodes, asker, () => devices.join(asker, code));
    // Reading moves the newcomer's data to the player.
    if (!refusal) await players.read(asker.device);
    return refusal;
  });
  storingRoute("delete", "/devices/:id", nothing, ({ device }, _, id) => devices.forget(device, id));

  storingRoute("post", "/push", pushSubscriptionSchema, async ({ device, language, origin }, push) => {
    // Push services refuse a sender whose address is not https.
    const subscription = { ...push, language, site: origin.replace(/^http:/, "https:") };
    return notices ? notices.subscribe(device, subscription) : refuse("no_push");
  });
  route("delete", "/push", nothing, async ({ device }) => notices?.unsubscribe(device));

  route("post", "/lists", savedListSchema, async (asker, list) =>
    list.version === 0 && !quotas.newLists.take(asker)
      ? refuse("too_many_uploads")
      : savedLists.save(asker.playerId, list),
  );
  route(
    "get",
    "/lists/:id",
    nothing,
    async ({ playerId }, _, id) => (await savedLists.find(playerId, id)) ?? refuse("list_deleted"),
  );
  route("delete", "/lists/:id", nothing, ({ playerId }, _, id) => savedLists.delete(playerId, id));
  route("post", "/lists/:id/play", nothing, (asker, _, id) =>
    savedLists.copyToPlay(asker.playerId, id, () => quotas.uploads.take(asker)),
  );

  route("post", "/challenges", ownedChallenge, (asker, owned) =>
    limitGuesses(quotas.wrongCodes, asker, () => owners.add(asker.playerId, owned)),
  );
  route("patch", "/challenges/:id", challengeNoteSchema, ({ playerId }, note, code) =>
    owners.note(playerId, code.toUpperCase(), note),
  );
  route("delete", "/challenges/:id", nothing, ({ playerId }, _, code) =>
    owners.remove(playerId, code.toUpperCase()),
  );
  return router;
}

/** Charges for a request by its size, reads its body, and finds who asks. */
async function admit(
  { visitors, players, devices, quotas }: Site,
  request: Request,
  response: Response,
): Promise<KnownVisitor | Refusal> {
  if (visitors.isForeign(request)) return refuse("foreign_page");
  const visitor = visitors.askerOf(request);
  const { device } = visitor;
  if (!device) return refuse("bad_token");
  const bytes = Math.min(Number(request.headers["content-length"] ?? 0), MAX_BODY_BYTES);
  if (!quotas.me.of(device).take(1 + bytes / READING_UNIT_BYTES)) return refuse("too_fast");
  // The body is read before the player, since the device may be forgotten while it is on the way.
  await readJson(request, response, MAX_BODY_BYTES);
  const system = systemOf(request);
  const former = request.path === "/" && deviceWithoutCookie(request);
  if (former) await devices.adoptFormer({ device, system }, former);
  const { id, stored } = await players.find(device);
  const [language, origin] = [languageOf(request, response) ?? "en", visitors.originOf(request)];
  return { ...visitor, device, system, playerId: id, isStranger: stored === null, language, origin };
}

function changed(profile: Profile, { name, told }: z.infer<typeof profileChange>): Profile {
  return {
    ...profile,
    name: (name ?? profile.name) || undefined,
    told: [...new Set([...profile.told, ...(told ? [told] : [])])].slice(-MOST_TOLD),
  };
}

function systemOf(request: Request): string | undefined {
  return Object.entries(SYSTEMS).find(([, pattern]) => pattern.test(request.get("user-agent") ?? ""))?.[0];
}
