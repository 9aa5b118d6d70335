import { json, type Request, type RequestHandler, type Response, Router } from "express";
import { wordsThatCount } from "../../shared/games/hangman/series/challenge.ts";
import { CHALLENGE_LIMITS, type ChallengeResults } from "../../shared/protocol/challenges.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { idOfRun, isKeyOf, type StoredChallenge } from "../hangman/series/challenges.ts";
import { readChallenge } from "../hangman/series/read-challenge.ts";
import { resultsAsCsv } from "../hangman/series/spreadsheet.ts";
import { digest } from "../secrets.ts";
import { languageOf, loadWordings } from "./language.ts";
import { sendRefusal } from "./refuse.ts";
import type { Site } from "./site.ts";

/** Results are charged by their size, as a file is. */
const WORDS_PER_READING_UNIT = 500;
const MOST_READING_UNITS = (CHALLENGE_LIMITS.players * CHALLENGE_LIMITS.words) / WORDS_PER_READING_UNIT;

type Handler = (found: Found, request: Request, response: Response) => Promise<void>;

interface Found {
  code: string;
  challenge: StoredChallenge;
}

/** Making a challenge, what its players may know of it, and all that its owner can do. */
export function challengeRoutes(site: Site): Router {
  const { rooms, challenges, quotas, visitors, resources } = site;
  const wordingIn = loadWordings();
  const body = json({ type: () => true, limit: CHALLENGE_LIMITS.bytes });
  const charge: RequestHandler = (request, response, next) => {
    if (visitors.isForeign(request)) return sendRefusal(response, refuse("foreign_page"));
    return quotas.uploads.take(visitors.askerOf(request))
      ? next()
      : sendRefusal(response, refuse("too_many_challenges"));
  };

  const route =
    (audience: "anyone" | "owner") =>
    (handle: Handler): RequestHandler =>
    async (request, response) => {
      const found = await findChallenge(site, request, audience);
      return found instanceof Refusal ? sendRefusal(response, found) : handle(found, request, response);
    };
  const [forAnyone, forOwner] = [route("anyone"), route("owner")];
  const withResults = (
    send: (results: ChallengeResults, code: string, response: Response) => void,
  ): RequestHandler =>
    forOwner(async ({ code, challenge }, request, response) => {
      const asker = visitors.askerOf(request);
      if (!quotas.readings.has(asker, MOST_READING_UNITS)) return sendRefusal(response, refuse("too_fast"));
      const results = await challenges.results(code, challenge);
      const words = results.players.reduce((sum, run) => sum + run.words.length, 0);
      quotas.readings.take(asker, Math.min(MOST_READING_UNITS, Math.floor(words / WORDS_PER_READING_UNIT)));
      send(results, code, response);
    });
  const reviseRooms = async (ids: string[]): Promise<unknown> => Promise.all(ids.map(rooms.revise));

  return Router()
    .use((_request, response, next) => {
      response.set("cache-control", "no-store");
      next();
    })
    .post("/", charge, body, async (request, response) => {
      const challenge = readChallenge(request.body);
      const owned =
        challenge instanceof Refusal ? challenge : await challenges.create(challenge, resources.newCode);
      if (owned instanceof Refusal) return sendRefusal(response, owned);
      response.json({ ok: true, ...owned });
    })
    .get(
      "/:code",
      forAnyone(async ({ code, challenge }, request, response) => {
        const { title, words, options = {} } = challenge;
        const token = bearerOf(request);
        const run = token ? await challenges.findRun(code, idOfRun(code, digest(token))) : undefined;
        const yours = run && { name: run.name, words: wordsThatCount({ challenge, run }) };
        response.json({ ok: true, title, total: words.length, options, run: yours });
      }),
    )
    .get(
      "/:code/results",
      withResults((results, _code, response) => response.json({ ok: true, ...results })),
    )
    .get(
      "/:code/results.csv",
      withResults((results, code, response) => {
        const wording = wordingIn(languageOf(response.req, response) ?? "en");
        response.attachment(`results-${code}.csv`).send(resultsAsCsv(results, wording));
      }),
    )
    .put(
      "/:code",
      charge,
      body,
      forOwner(async ({ code, challenge }, request, response) => {
        const corrected = readChallenge(request.body);
        if (corrected instanceof Refusal) return sendRefusal(response, corrected);
        await challenges.correct(code, { ...challenge, ...corrected });
        await reviseRooms(await challenges.idsOfRuns(code));
        response.json({ ok: true, code });
      }),
    )
    .delete(
      "/:code",
      forOwner(async ({ code }, _request, response) => {
        const ids = await challenges.idsOfRuns(code);
        await challenges.delete(code);
        await reviseRooms(ids);
        response.json({ ok: true });
      }),
    )
    .delete(
      "/:code/players/:id",
      forOwner(async ({ code }, request, response) => {
        const id = String(request.params.id);
        if ((await challenges.idsOfRuns(code)).includes(id)) {
          await challenges.deleteRun(code, id);
          await rooms.revise(id);
        }
        response.json({ ok: true });
      }),
    );
}

/** After too many wrong codes an asker is not told which are right, but owners and players still reach theirs. */
async function findChallenge(
  { challenges, quotas, visitors }: Site,
  request: Request,
  audience: "anyone" | "owner",
): Promise<Found | Refusal> {
  const code = String(request.params.code).toUpperCase();
  const [asker, bearer] = [visitors.askerOf(request), bearerOf(request)];
  const challenge = CODE_PATTERN.test(code) ? await challenges.find(code) : undefined;
  if (challenge && isKeyOf(challenge, bearer)) return { code, challenge };
  if (!quotas.wrongCodes.has(asker)) {
    const isPlayer = challenge && (await challenges.findRun(code, idOfRun(code, digest(bearer))));
    if (!isPlayer) return refuse("too_many_wrong_codes");
  }
  if (challenge) return audience === "anyone" ? { code, challenge } : refuse("wrong_key");
  quotas.wrongCodes.take(asker);
  return refuse("no_such_challenge");
}

function bearerOf(request: Request): string {
  return /^Bearer (\S+)$/i.exec(request.get("authorization") ?? "")?.[1] ?? "";
}
