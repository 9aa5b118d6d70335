/** Resolves with a connection's state as soon as it passes the test. */
export function reaches(connection, test) {
  return new Promise((resolve) => {
    const look = (state) => {
      if (!test(state)) return;
      unsubscribe();
      resolve(state);
    };
    const unsubscribe = connection.subscribe(look);
    look(connection.state);
  });
}

/** Resolves with a connection's view as soon as one passes the test. */
export async function shows(connection, test) {
  return (await reaches(connection, ({ room }) => room !== null && test(room))).room;
}

/** Seats two connections in a new room, and resolves with its code once both see the match. */
export async function seatBoth(host, guest, request) {
  const { room } = await host.create(request);
  await guest.join(room.code);
  await shows(host, ({ status }) => status === "playing");
  return room.code;
}
