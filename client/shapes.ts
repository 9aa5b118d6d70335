// Checks for JSON from outside. A schema library would not fit in what the page may weigh.
import { TOKEN_PATTERN } from "../shared/protocol/identifiers.ts";
import type { Refusal } from "../shared/protocol/refusal.ts";

export type Shape<Value> = (value: unknown) => value is Value;

export const isString = (value: unknown): value is string => typeof value === "string";
export const isNumber = (value: unknown): value is number => typeof value === "number";
export const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export const isToken = (value: unknown): value is string => isString(value) && TOKEN_PATTERN.test(value);

export function oneOf<Value>(choices: readonly Value[]): Shape<Value> {
  return (value): value is Value => choices.some((choice) => choice === value);
}

export function orNull<Value>(shape: Shape<Value>): Shape<Value | null> {
  return (value) => value === null || shape(value);
}

export function optional<Value>(shape: Shape<Value>): Shape<Value | undefined> {
  return (value) => value === undefined || shape(value);
}

export function listOf<Item>(shape: Shape<Item>): Shape<Item[]> {
  return (value) => Array.isArray(value) && value.every(shape);
}

/** An object whose every field has this shape. */
export function recordOf<Value>(shape: Shape<Value>): Shape<Record<string, Value>> {
  return (value): value is Record<string, Value> => isRecord(value) && Object.values(value).every(shape);
}

/** Other fields are let through, since a newer server may send more. */
export function objectOf<Value>(fields: { [Field in keyof Value]: Shape<Value[Field]> }): Shape<Value> {
  const shapes: [string, Shape<unknown>][] = Object.entries(fields);
  return (value): value is Value => isRecord(value) && shapes.every(([name, shape]) => shape(value[name]));
}

/** Any code and reason pass: whoever reads them has a case for those that they do not know. */
export function isRefusalError(value: unknown): value is Refusal["error"] {
  return isRecord(value) && isString(value.code) && isString(value.message);
}
