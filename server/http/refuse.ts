import type { Response } from "express";
import { type ErrorCode, Refusal } from "../../shared/refusal.ts";

export const FOREIGN = new Refusal("not_allowed", "foreign_page", "Upload from Parlour's own page.");

const STATUS: Partial<Record<ErrorCode, number>> = {
  not_found: 404,
  not_allowed: 403,
  rate_limited: 429,
  unavailable: 503,
};

export function refuse(
  response: Response,
  refusal: Refusal,
  status = STATUS[refusal.error.code] ?? 400,
): void {
  response.status(status).json(refusal);
}
