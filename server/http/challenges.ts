import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { json, type Request, type RequestHandler, type Response, Router } from "express";
import { z } from "zod";
import { wordsThatCount } from "../../shared/games/hangman/series/series.ts";
import type { Wording } from "../../shared/languages.ts";
import { CHALLENGE_LIMITS, type ChallengeCover } from "../../shared/protocol/challenges.ts";
import type { Reply } from "../../shared/protocol/events.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { lineOfText } from "../../shared/schemas.ts";
import { MAX_NAME_LENGTH } from "../../shared/text.ts";
import type { StoredChallenge } from "../hangman/series/challenges.ts";
import { pickUpOf } from "../hangman/series/pick-up.ts";
import { readChallenge } from "../hangman/series/read-challenge.ts";
import {
  type Results,
  readResults,
  resultsAsCsv,
  resultsAsJson,
  resultsAsWorkbook,
} from "../hangman/series/results.ts";
import { eachInTurns } from "../hangman/series/turns.ts";
import { idsOf } from "../players/players.ts";
import { digest } from "../secrets.ts";
import { languageOf, wordingIn } from "./language.ts";
import { sendRefusal } from "./refuse.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitors.ts";

/** What a key's requests cost, in points of `quotas.owners`. A correction rewrites each player's room. */
const COST = {
  results: { base: 1, perPlayer: 0.1, perWordPlayed: 0.002 },
  correction: { base: 20, perPlayer: 1 },
};

const closingSchema = z.object({
  closesAt: z.iso
    .datetime({ offset: true, error: "must be null, or a time such as 2026-12-25T15:00:00Z" })
    .nullable(),
});

const querySchema = z.object({
  name: lineOfText(MAX_NAME_LENGTH).optional(),
  timeZone: z.string().max(64).refine(isTimeZone, "must be a time zone such as Europe/Berlin").optional(),
});

type Handler = (found: Found, request: Request, response: Response) => Promise<void>;

interface Found {
  code: string;
  challenge: StoredChallenge;
  query: z.infer<typeof querySchema>;
}

/** Making a challenge, what its players may know of it, and all that its owner can do. */
export function challengeRoutes(site: Site): Router {
  const { rooms, challenges, deletions, things, players, quotas, visitors, resources } = site;
  const body = json({ type: () => true, limit: CHALLENGE_LIMITS.bytes });
  const ownPageOnly: RequestHandler = (request, response, next) =>
    visitors.isForeign(request) ? sendRefusal(response, refuse("foreign_page")) : next();
  const chargeUpload: RequestHandler = (request, response, next) =>
    quotas.uploads.take(visitors.askerOf(request))
      ? next()
      : sendRefusal(response, refuse("too_many_challenges"));
  const readBody = promisify(body);

  const route =
    (audience: "anyone" | "owner") =>
    (handle: Handler): RequestHandler =>
    async (request, response) => {
      const found = await findChallenge(site, request, audience);
      if (found instanceof Refusal) return sendRefusal(response, found);
      const query = parse(querySchema, request.query, "query");
      return query instanceof Refusal
        ? sendRefusal(response, query)
        : handle({ ...found, query }, request, response);
    };
  const [forAnyone, forOwner] = [route("anyone"), route("owner")];
  /** The ids of a challenge's runs, if its key can pay for work on all of them. */
  const payForRuns = async (code: string, cost: typeof COST.correction): Promise<string[] | Refusal> => {
    const allowance = quotas.owners.of(code);
    if (!allowance.has(cost.base)) return refuse("too_fast");
    const ids = await challenges.idsOfRuns(code);
    return allowance.take(cost.base + ids.length * cost.perPlayer) ? ids : refuse("too_fast");
  };
  const withResults = (
    format: (results: Results, found: Found, response: Response) => AsyncIterable<string | Uint8Array>,
  ): RequestHandler =>
    forOwner(async (found, _request, response) => {
      const { code, challenge } = found;
      const ids = await payForRuns(code, COST.results);
      if (ids instanceof Refusal) return sendRefusal(response, ids);
      const results = await readResults(challenges, code, challenge, ids);
      quotas.owners.of(code).charge(results.wordsPlayed * COST.results.perWordPlayed);
      await pipeline(format(results, found, response), response);
    });
  const wordingFor = (response: Response): Wording => wordingIn(languageOf(response.req, response) ?? "en");
  /** Changes a challenge by the request's body, and brings its players' rooms into line. */
  const withChange = (read: (body: unknown) => Partial<StoredChallenge> | Refusal): RequestHandler =>
    forOwner(async ({ code }, request, response) => {
      const paid = await payForRuns(code, COST.correction);
      if (paid instanceof Refusal) return sendRefusal(response, paid);
      await readBody(request, response);
      const change = read(request.body);
      if (change instanceof Refusal) return sendRefusal(response, change);
      await challenges.change(code, change);
      // Read again, since a player may have started meanwhile.
      await eachInTurns(await challenges.idsOfRuns(code), rooms.revise);
      response.json({ ok: true, code });
    });

  return Router()
    .use((_request, response, next) => {
      response.set("cache-control", "no-store");
      next();
    })
    .post("/", ownPageOnly, chargeUpload, body, async (request, response) => {
      const challenge = readChallenge(request.body);
      const { device } = visitors.askerOf(request);
      const maker = device && (await players.find(device)).id;
      if (maker && !(await things.canOwnMore(maker))) return sendRefusal(response, refuse("player_full"));
      const owned =
        challenge instanceof Refusal ? challenge : await challenges.create(challenge, resources.newCode);
      if (!(owned instanceof Refusal)) {
        if (maker) await things.own(maker, owned.code, { keyDigest: digest(owned.key), isMaker: true });
        return void response.json({ ok: true, ...owned });
      }
      if (owned.error.reason === "challenges_full") quotas.uploads.giveBack(visitors.askerOf(request));
      sendRefusal(response, owned);
    })
    .get(
      "/:code",
      forAnyone(async ({ code, challenge, query }, request, response) => {
        const { title, words, options = {} } = challenge;
        const { device, as } = visitors.askerOf(request);
        const ids = device ? idsOf(await players.find(device), as) : [];
        const run = (await Promise.all(ids.map((id) => challenges.runOf(code, id)))).find(Boolean);
        response.json({
          ok: true,
          title,
          total: words.length,
          options,
          ...challenges.closingOf(challenge),
          run: run && { name: run.name, pickUp: pickUpOf(run), words: wordsThatCount(words, run.words) },
          isNameTaken: query.name === undefined ? undefined : await challenges.isNameTaken(code, query.name),
        } satisfies Reply<ChallengeCover>);
      }),
    )
    .get(
      "/:code/key",
      forOwner(async ({ code, challenge }, _request, response) => {
        response.json({ ok: true, key: await secondKey(site, code, challenge.keyDigest) });
      }),
    )
    .get(
      "/:code/results",
      withResults((results, _found, response) => {
        response.type("json");
        return resultsAsJson(results);
      }),
    )
    .get(
      "/:code/results.csv",
      withResults((results, { code }, response) => {
        response.attachment(`results-${code}.csv`);
        return resultsAsCsv(results, wordingFor(response));
      }),
    )
    .get(
      "/:code/results.xlsx",
      withResults((results, { code, query }, response) => {
        response.attachment(`results-${code}.xlsx`);
        return resultsAsWorkbook(results, wordingFor(response), query.timeZone ?? "UTC");
      }),
    )
    .put("/:code", ownPageOnly, withChange(readChallenge))
    .patch("/:code", ownPageOnly, withChange(readClosing))
    .delete(
      "/:code",
      forOwner(async ({ code }, _request, response) => {
        await deletions.deleteChallenge(code);
        response.json({ ok: true });
      }),
    )
    .delete(
      "/:code/players/:id",
      forOwner(async ({ code }, request, response) => {
        await deletions.deletePlayer(code, String(request.params.id));
        response.json({ ok: true });
      }),
    );
}

function readClosing(body: unknown): Partial<StoredChallenge> | Refusal {
  const closing = parse(closingSchema, body, "request");
  if (closing instanceof Refusal) return closing;
  return { closesAt: closing.closesAt === null ? undefined : Date.parse(closing.closesAt) };
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

async function findChallenge(
  site: Site,
  request: Request,
  audience: "anyone" | "owner",
): Promise<Omit<Found, "query"> | Refusal> {
  const { challenges, codes, visitors } = site;
  const [code, visitor] = [String(request.params.code).toUpperCase(), visitors.askerOf(request)];
  const attempt = await codes.attempt(visitor, code);
  if (attempt instanceof Refusal) return attempt;
  const challenge = CODE_PATTERN.test(code) ? await challenges.find(code) : undefined;
  if (challenge && (audience === "anyone" || (await isOwner(site, visitor, code, challenge))))
    return { code, challenge };
  attempt.missed();
  return refuse(challenge ? "wrong_key" : "no_such_challenge");
}

async function isOwner(
  site: Site,
  { bearer, device }: Visitor,
  code: string,
  { keyDigest }: StoredChallenge,
): Promise<boolean> {
  if (bearer && (await opens(site, code, keyDigest, bearer))) return true;
  return device !== undefined && site.things.isOwner((await site.players.find(device)).id, code, keyDigest);
}

/** Whether this is the digest of either of a challenge's keys. */
export async function opens(
  site: Pick<Site, "codes">,
  code: string,
  keyDigest: string,
  given: string,
): Promise<boolean> {
  return given === keyDigest || given === digest(await secondKey(site, code, keyDigest));
}

/** The first key is not stored, so this is the one that an owner can get later, to pass on. */
async function secondKey({ codes }: Pick<Site, "codes">, code: string, keyDigest: string): Promise<string> {
  return (await codes.sign(`${code} ${keyDigest}`)).slice(0, 32);
}
