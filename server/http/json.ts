// What every route of the API does: read JSON, and reply with JSON.
import { promisify } from "node:util";
import { json, type Request, type RequestHandler, type Response } from "express";
import { type ErrorCode, Refusal } from "../../shared/protocol/refusal.ts";

const STATUS: Partial<Record<ErrorCode, number>> = {
  not_found: 404,
  not_allowed: 403,
  stale_turn: 409,
  rate_limited: 429,
  unavailable: 503,
};

export function sendRefusal(
  response: Response,
  refusal: Refusal,
  status = STATUS[refusal.error.code] ?? 400,
): void {
  response.status(status).json(refusal);
}

/** Resolves with a refusal, or with the fields, if any, that go beside `ok`. */
// biome-ignore lint/suspicious/noConfusingVoidType: A handler may be any function that resolves with nothing.
export type Answer = Promise<object | void>;

/** Sends the handler's answer, unless that has sent a reply of its own. */
export function answering(handle: (request: Request, response: Response) => Answer): RequestHandler {
  return async (request, response) => {
    response.set("cache-control", "no-store");
    const answer = await handle(request, response);
    if (answer instanceof Refusal) sendRefusal(response, answer);
    else if (!response.headersSent) response.json({ ok: true, ...answer });
  };
}

/** Reads a body as JSON, whatever type it claims. A route calls this only once the asker may send one. */
export async function readJson(request: Request, response: Response, maxBytes: number): Promise<unknown> {
  await promisify(json({ type: () => true, limit: maxBytes }))(request, response);
  return request.body;
}
