import type { Connection, ConnectionState } from "../connection.ts";

/** Calls back once, as soon as the state passes the test. Returns the function that gives up on that. */
export function when(
  connection: Connection,
  test: (state: ConnectionState) => boolean,
  then: () => void,
): () => void {
  const look = (state: ConnectionState): void => {
    if (!test(state)) return;
    stop();
    then();
  };
  const stop = connection.subscribe(look);
  look(connection.state);
  return stop;
}

export function until(connection: Connection, test: (state: ConnectionState) => boolean): Promise<void> {
  return new Promise((resolve) => when(connection, test, resolve));
}
