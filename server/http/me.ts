import { promisify } from "node:util";
import { json, type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { lineOfText } from "../../shared/schemas.ts";
import { MAX_NAME_LENGTH } from "../../shared/text.ts";
import { savedListSchema } from "../hangman/lists/saved-lists.ts";
import { challengeNoteSchema } from "../hangman/things.ts";
import { READING_UNIT_BYTES } from "../limits.ts";
import type { Asking } from "../players/devices.ts";
import { deletionOf, KEY, type Subscription } from "../players/records.ts";
import { pushSubscriptionSchema } from "../players/web-push.ts";
import { digest } from "../secrets.ts";
import { erase, readMe } from "./belongings.ts";
import { opens } from "./challenges.ts";
import { importSchema, importThings } from "./import.ts";
import { languageOf } from "./language.ts";
import { sendRefusal } from "./refuse.ts";
import type { Site } from "./site.ts";
import { deviceWithoutCookie, type Visitor } from "./visitors.ts";

const MAX_BODY_BYTES = 1024 * 1024;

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
const ownedChallenge = z.object({
  code: z.string().regex(CODE_PATTERN).toUpperCase(),
  key: z.string().max(128),
});

/** Who asks, as every route here knows them. */
type Asker = Visitor & Asking & Pick<Subscription, "language" | "site">;

/** All that a player can see and do of their own things and devices. */
export function playerRoutes(site: Site): Router {
  const { players, devices, notices, savedLists, things, challenges, quotas, visitors } = site;
  const readBody = promisify(json({ type: () => true, limit: MAX_BODY_BYTES }));

  const route =
    <Body>(
      schema: z.ZodType<Body>,
      handle: (asker: Asker, body: Body, id: string) => Promise<object | undefined>,
    ): RequestHandler =>
    async (request, response) => {
      const visitor = visitors.askerOf(request);
      const { device } = visitor;
      const bytes = Math.min(Number(request.headers["content-length"] ?? 0), MAX_BODY_BYTES);
      response.set("cache-control", "no-store");
      if (visitors.isForeign(request)) return sendRefusal(response, refuse("foreign_page"));
      if (!device) return sendRefusal(response, refuse("bad_token"));
      if (!quotas.things.of(device).take(1 + bytes / READING_UNIT_BYTES))
        return sendRefusal(response, refuse("too_fast"));
      await readBody(request, response);
      const body = parse(schema, request.body ?? {}, "request");
      const asker = {
        ...visitor,
        device,
        system: systemOf(request),
        language: languageOf(request, response) ?? "en",
        // Push services take only an address that is secure.
        site: visitors.originOf(request).replace(/^http:/, "https:"),
      };
      const former = request.path === "/" && deviceWithoutCookie(request);
      if (former) await devices.takeIn(asker, former);
      const answer = body instanceof Refusal ? body : await handle(asker, body, String(request.params.id));
      if (answer instanceof Refusal) return sendRefusal(response, answer);
      response.json({ ok: true, ...answer });
    };
  const idOf = async ({ device }: Asker): Promise<string> => (await players.find(device)).id;
  /** Anyone can make up a token, so what a stranger stores is counted against their address. */
  const chargeStranger = async (asker: Asker): Promise<Refusal | undefined> =>
    (await players.find(asker.device)).stored !== null || quotas.newPlayers.take(asker)
      ? undefined
      : refuse("too_fast");
  /** A wrong code counts as one for a room does. */
  const tryingCode = async <Answer>(
    asker: Asker,
    attempt: () => Promise<Answer | Refusal>,
  ): Promise<Answer | Refusal> => {
    if (!quotas.wrongCodes.take(asker)) return refuse("too_many_wrong_codes");
    const answer = await attempt();
    if (!(answer instanceof Refusal)) quotas.wrongCodes.giveBack(asker);
    return answer;
  };

  return Router()
    .get(
      "/",
      route(nothing, (asker) => readMe(site, asker)),
    )
    .patch(
      "/",
      route(
        profileChange,
        async (asker, { name, told }) =>
          (await chargeStranger(asker)) ??
          players.update(asker.device, ({ profile }) => ({
            profile: {
              ...profile,
              name: (name ?? profile.name) || undefined,
              told: [...new Set([...profile.told, ...(told ? [told] : [])])].slice(-MOST_TOLD),
            },
          })),
      ),
    )
    .delete(
      "/",
      route(nothing, ({ device }) => erase(site, device)),
    )
    .post(
      "/guests",
      route(nothing, async (asker) => {
        const as = (await chargeStranger(asker)) ?? (await players.addGuest(asker.device));
        return as instanceof Refusal ? as : { as };
      }),
    )
    .post(
      "/import",
      route(
        importSchema,
        async (asker, kept) => (await chargeStranger(asker)) ?? importThings(site, asker.device, kept),
      ),
    )

    .post(
      "/link",
      route(
        z.object({ spare: z.boolean().default(false) }),
        async (asker, { spare }) =>
          (await chargeStranger(asker)) ?? { code: await devices.link(asker, spare) },
      ),
    )
    .post(
      "/whose",
      route(withCode, (asker, { code }) =>
        tryingCode(asker, async () => {
          const owner = await devices.ownerOf(code);
          if (!owner) return refuse("no_such_link");
          const systems = owner.profile.devices.flatMap(({ system }) => system ?? []);
          return { name: owner.profile.name, systems, isYou: owner.id === (await idOf(asker)) };
        }),
      ),
    )
    .post(
      "/join",
      route(withCode, async (asker, { code }) => {
        const refusal = await tryingCode(asker, () => devices.join(asker, code));
        if (!refusal) await players.read(asker.device);
        return refusal;
      }),
    )
    .delete(
      "/devices/:id",
      route(
        nothing,
        async (asker, _, id) => (await chargeStranger(asker)) ?? devices.forget(asker.device, id),
      ),
    )

    .post(
      "/push",
      route(
        pushSubscriptionSchema,
        async (asker, push) =>
          (await chargeStranger(asker)) ??
          (notices
            ? notices.subscribe(asker.device, { ...push, language: asker.language, site: asker.site })
            : refuse("no_push")),
      ),
    )
    .delete(
      "/push",
      route(nothing, async ({ device }) => notices?.unsubscribe(device)),
    )
    .delete(
      "/lost/:id",
      route(nothing, async (asker, _, code) => {
        await site.resources.store.records.write([
          deletionOf(await idOf(asker), KEY.lost + code.toUpperCase()),
        ]);
        return undefined;
      }),
    )

    .get(
      "/lists/:id",
      route(
        nothing,
        async (asker, _, id) => (await savedLists.find(await idOf(asker), id)) ?? refuse("list_deleted"),
      ),
    )
    .post(
      "/lists",
      route(savedListSchema, async (asker, list) =>
        list.version === 0 && !quotas.newLists.take(asker)
          ? refuse("too_many_uploads")
          : savedLists.save(await idOf(asker), list),
      ),
    )
    .delete(
      "/lists/:id",
      route(nothing, async (asker, _, id) => void (await savedLists.delete(await idOf(asker), id))),
    )
    .post(
      "/lists/:id/play",
      route(nothing, async (asker, _, id) =>
        savedLists.copyToPlay(await idOf(asker), id, () => quotas.uploads.take(asker)),
      ),
    )

    .post(
      "/challenges",
      route(ownedChallenge, (asker, { code, key }) =>
        tryingCode(asker, async () => {
          const [player, challenge] = [await idOf(asker), await challenges.find(code)];
          if (!challenge || !(await opens(site, code, challenge.keyDigest, digest(key))))
            return refuse("wrong_key");
          const { keyDigest } = challenge;
          if (await things.isOwner(player, code, keyDigest)) return undefined;
          if (!(await things.canOwnMore(player))) return refuse("player_full");
          return void (await things.own(player, code, { keyDigest, isMaker: false }));
        }),
      ),
    )
    .patch(
      "/challenges/:id",
      route(challengeNoteSchema, async (asker, note, code) =>
        (await things.note(await idOf(asker), code.toUpperCase(), note))
          ? undefined
          : refuse("no_such_challenge"),
      ),
    )
    .delete(
      "/challenges/:id",
      route(
        nothing,
        async (asker, _, code) => void (await things.disown(await idOf(asker), code.toUpperCase())),
      ),
    );
}

function systemOf(request: Request): string | undefined {
  return Object.entries(SYSTEMS).find(([, pattern]) => pattern.test(request.get("user-agent") ?? ""))?.[0];
}
