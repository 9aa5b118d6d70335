import { isBoolean, isNumber, isString, isToken, objectOf, optional } from "../../../../shapes.ts";
import { storedItems } from "../../../ui/stored-items.ts";

/** A challenge that someone has begun in this browser. On a shared one, each of them has a token of their own. */
export interface MyRun {
  token: string;
  code: string;
  name: string;
  title: string;
  done: number;
  total: number;
  seenAt: number;
  /** The server last said that it has no such run. The token is kept, since it may have been serving other data. */
  isMissing?: boolean | undefined;
}

export const myRuns = storedItems(
  "run:",
  objectOf<MyRun>({
    token: isToken,
    code: isString,
    name: isString,
    title: isString,
    done: isNumber,
    total: isNumber,
    seenAt: isNumber,
    isMissing: optional(isBoolean),
  }),
  ({ token }) => token,
  (one, other) => other.seenAt - one.seenAt,
);

/** The most recently played first. */
export function runsOf(code: string): MyRun[] {
  return myRuns.items.value.filter((run) => run.code === code);
}

export function noteRun(run: Omit<MyRun, "seenAt">): void {
  myRuns.save({ ...run, seenAt: Date.now() });
}
