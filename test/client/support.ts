import { onTestFinished } from "vitest";
import { connect } from "../../client/connection.ts";

/** A connection that is closed when the test ends. */
export function open(url, options) {
  const connection = connect(url, options);
  onTestFinished(() => connection.close());
  return connection;
}
