import type { Response } from "express";
import type { ErrorCode, Refusal } from "../../shared/protocol/refusal.ts";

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
