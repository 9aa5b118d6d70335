import { pipeline } from "node:stream/promises";
import { type Request, type RequestHandler, type Response, Router } from "express";
import { z } from "zod";
import {
  CHALLENGE_LIMITS,
  type ChallengeCover,
  type OwnedChallenge,
} from "../../shared/games/hangman/series/challenges.ts";
import { wordsThatCount } from "../../shared/games/hangman/series/series.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { parse } from "../../shared/protocol/requests.ts";
import { lineOfText } from "../../shared/schemas.ts";
import { MAX_NAME_LENGTH } from "../../shared/text.ts";
import { pickUpOf, type StoredChallenge } from "../hangman/series/challenges.ts";
import { readChallenge } from "../hangman/series/read-challenge.ts";
import { readResults, resultsAsCsv, resultsAsJson, resultsAsWorkbook } from "../hangman/series/results.ts";
import { forEachPaced } from "../pacing.ts";
import { idsOf } from "../players/players.ts";
import { wordingIn } from "../wording.ts";
import { type Answer, answering, readJson, sendRefusal } from "./json.ts";
import type { Site } from "./site.ts";
import { languageOf, type Visitor } from "./visitors.ts";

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

type Format = "json" | "csv" | "xlsx";
type ReadChange = (body: unknown) => Partial<StoredChallenge> | Refusal;

/** A request about one challenge, from someone who may make it. */
interface Call {
  code: string;
  challenge: StoredChallenge;
  query: z.infer<typeof querySchema>;
  request: Request;
  response: Response;
}

/** Making a challenge, what its players may know of it, and all that its owner can do. */
export function challengeRoutes(site: Site): Router {
  const { deletions, owners, visitors } = site;
  const ownPageOnly: RequestHandler = (request, response, next) =>
    visitors.isForeign(request) ? sendRefusal(response, refuse("foreign_page")) : next();
  const route = (audience: "anyone" | "owner", handle: (call: Call) => Answer): RequestHandler =>
    answering(async (request, response) => {
      const code = String(request.params.code).toUpperCase();
      const challenge = await findChallenge(site, visitors.askerOf(request), code, audience);
      if (challenge instanceof Refusal) return challenge;
      const query = parse(querySchema, request.query, "query");
      return query instanceof Refusal ? query : handle({ code, challenge, query, request, response });
    });

  const results = (format: Format): RequestHandler =>
    route("owner", (call) => sendResults(site, call, format));
  const change = (read: ReadChange): RequestHandler =>
    route("owner", (call) => changeChallenge(site, call, read));
  const create = answering((request, response) => createChallenge(site, request, response));
  const cover = route("anyone", (call) => coverOf(site, call));
  const key = route("owner", async ({ code, challenge }) => ({
    key: await owners.secondKey(code, challenge),
  }));
  const deleteAll = route("owner", ({ code }) => deletions.deleteChallenge(code));
  const deleteRun = route("owner", ({ code, request }) =>
    deletions.deleteRun(code, String(request.params.id)),
  );

  return Router()
    .post("/", ownPageOnly, create)
    .get("/:code", cover)
    .get("/:code/key", key)
    .get("/:code/results", results("json"))
    .get("/:code/results.csv", results("csv"))
    .get("/:code/results.xlsx", results("xlsx"))
    .put("/:code", ownPageOnly, change(readChallenge))
    .patch("/:code", ownPageOnly, change(readClosing))
    .delete("/:code", deleteAll)
    .delete("/:code/players/:id", deleteRun);
}

async function createChallenge(
  { challenges, owners, players, quotas, visitors, resources }: Site,
  request: Request,
  response: Response,
): Promise<OwnedChallenge | Refusal> {
  const visitor = visitors.askerOf(request);
  if (!quotas.uploads.take(visitor)) return refuse("too_many_challenges");
  const challenge = readChallenge(await readJson(request, response, CHALLENGE_LIMITS.bytes));
  const maker = visitor.device && (await players.find(visitor.device)).id;
  if (maker && !(await owners.canOwnMore(maker))) return refuse("player_full");
  if (challenge instanceof Refusal) return challenge;
  const owned = await challenges.create(challenge, resources.newCode);
  if (owned instanceof Refusal) quotas.uploads.giveBack(visitor);
  else if (maker) await owners.addMaker(maker, owned);
  return owned;
}

async function coverOf(
  { challenges, players, visitors }: Site,
  { code, challenge, query, request }: Call,
): Promise<ChallengeCover> {
  const { title, words, options = {} } = challenge;
  const { device, as } = visitors.askerOf(request);
  const ids = device ? idsOf(await players.find(device), as) : [];
  const run = (await Promise.all(ids.map((id) => challenges.runOf(code, id)))).find(Boolean);
  return {
    title,
    total: words.length,
    options,
    ...challenges.closingOf(challenge),
    run: run && { name: run.name, pickUp: pickUpOf(run), words: wordsThatCount(words, run.words) },
    isNameTaken: query.name === undefined ? undefined : await challenges.isNameTaken(code, query.name),
  };
}

async function sendResults(
  site: Site,
  { code, challenge, query, request, response }: Call,
  format: Format,
): Promise<Refusal | undefined> {
  const ids = await payForRuns(site, code, COST.results);
  if (ids instanceof Refusal) return ids;
  const results = await readResults(site.challenges, code, challenge, ids);
  site.quotas.owners.of(code).charge(results.wordsPlayed * COST.results.perWordPlayed);
  if (format === "json") await pipeline(resultsAsJson(results), response.type("json"));
  else {
    const wording = wordingIn(languageOf(request, response) ?? "en");
    const file =
      format === "csv"
        ? resultsAsCsv(results, wording)
        : resultsAsWorkbook(results, wording, query.timeZone ?? "UTC");
    await pipeline(file, response.attachment(`results-${code}.${format}`));
  }
  return undefined;
}

/** Changes a challenge by the request's body, and brings its players' rooms into line. */
async function changeChallenge(
  site: Site,
  { code, request, response }: Call,
  read: ReadChange,
): Promise<{ code: string } | Refusal> {
  const paid = await payForRuns(site, code, COST.correction);
  if (paid instanceof Refusal) return paid;
  const change = read(await readJson(request, response, CHALLENGE_LIMITS.bytes));
  if (change instanceof Refusal) return change;
  await site.challenges.change(code, change);
  // Read again, since a player may have started meanwhile.
  await forEachPaced(await site.challenges.idsOfRuns(code), site.rooms.revise);
  return { code };
}

/** The ids of a challenge's runs, if its key can pay for work on all of them. */
async function payForRuns(
  { challenges, quotas }: Site,
  code: string,
  cost: typeof COST.correction,
): Promise<string[] | Refusal> {
  const allowance = quotas.owners.of(code);
  if (!allowance.has(cost.base)) return refuse("too_fast");
  const ids = await challenges.idsOfRuns(code);
  return allowance.take(cost.base + ids.length * cost.perPlayer) ? ids : refuse("too_fast");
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

/** A wrong key counts as a wrong code. */
function findChallenge(
  { codes, challenges, owners, players }: Site,
  visitor: Visitor,
  code: string,
  audience: "anyone" | "owner",
): Promise<StoredChallenge | Refusal> {
  const { bearer, device } = visitor;
  return codes.lookUp(visitor, code, async () => {
    const challenge = CODE_PATTERN.test(code) ? await challenges.find(code) : undefined;
    if (!challenge) return refuse("no_such_challenge");
    if (audience === "anyone" || (await owners.isKey(code, challenge, bearer))) return challenge;
    const isOwner = device && (await owners.isOwner(code, challenge, (await players.find(device)).id));
    return isOwner ? challenge : refuse("wrong_key");
  });
}
