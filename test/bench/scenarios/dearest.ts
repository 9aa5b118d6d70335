import { nanoid } from "nanoid";
import { MAX_MESSAGE_BYTES } from "../../../shared/protocol/events.ts";
import { REQUESTS } from "../../../shared/protocol/requests.ts";
import { marks } from "../load/flood.ts";
import { openSeats } from "../load/seat.ts";
import { figure, markdown } from "../report.ts";
import { withServer } from "../servers.ts";

const ROOM_BYTES = MAX_MESSAGE_BYTES - 600;

/** Text at each length that a limit turns on, and the longest that fits in a message. */
const TEXTS = [96, 200, 240, 400, 1_200, ROOM_BYTES / 2].map((length) => [
  `${figure(length)} accents`,
  marks(length),
]);

/** Each of these is tried in each field of each request. */
const VALUES = [
  ...TEXTS,
  ["spaces", `a${" ".repeat(ROOM_BYTES)}`],
  ["one-letter words", "a ".repeat(100)],
  ["a long array", Array(ROOM_BYTES / 2).fill(0)],
  ["a wide object", Object.fromEntries(Array.from({ length: ROOM_BYTES / 10 }, (_, key) => [`k${key}`, 0]))],
];

/** What each request needs to get past its shape. */
const USUAL = {
  game: "hangman",
  bot: "hard",
  proposal: "x",
  vote: "x",
  text: "x",
  word: "x",
  reaction: "wow",
  move: { word: "x" },
};

function formsOf(name) {
  const fields = Object.keys(REQUESTS[name].shape);
  const inMove = fields.includes("move") ? TEXTS : [];
  return [
    ["its usual form", {}],
    ["a field that is not read: a wide object", { unread: VALUES.at(-1)[1] }],
    ...fields.flatMap((field) => VALUES.map(([what, value]) => [`${field}: ${what}`, { [field]: value }])),
    ...inMove.flatMap(([what, text]) => [
      [`word: ${what}`, { move: { word: text } }],
      [`hint: ${what}`, { move: { word: "x", hint: text } }],
      [`guess: ${what}`, { move: { guess: text } }],
    ]),
  ];
}

/** Two players in a Hangman match, with as long a chat as a room keeps. */
async function fullRoom({ url }, withChat) {
  const [host, guest] = await openSeats([url, url], "hangman");
  for (let lines = 0; withChat && lines < 500; lines++)
    await host.wire.ask("room:chat", { id: nanoid(), room: host.room.code, text: "🍋".repeat(300) });
  return [host, guest];
}

async function costOf(bench, server, name, changes, times) {
  const seats = await fullRoom(server, name === "room:history" && Object.keys(changes).length === 0);
  const { code: room, turn } = seats[0].room;
  const send = () => seats[0].wire.answer(name, { ...USUAL, id: nanoid(), room, turn, ...changes });
  await send();
  const { cpuUs } = await bench.window("dearest", [server], async () => {
    for (let sent = 0; sent < times; sent++) await send();
  });
  for (const { wire } of seats) wire.close();
  return cpuUs / times;
}

export function dearest(bench) {
  return withServer("this", [], async (server) => {
    const rows = [];
    for (const name of Object.keys(REQUESTS)) {
      // A quick look at every form, and then a long one at the dearest few.
      const glances = [];
      for (const [form, changes] of formsOf(name))
        glances.push({ form, changes, us: await costOf(bench, server, name, changes, 4) });
      const costs = [];
      for (const { form, changes } of glances.sort((one, other) => other.us - one.us).slice(0, 4))
        costs.push({ name, form, us: await costOf(bench, server, name, changes, bench.count(60)) });
      rows.push(costs.sort((one, other) => other.us - one.us)[0]);
    }
    return markdown([
      ["request", "its dearest form", "server CPU"],
      ...rows
        .sort((one, other) => other.us - one.us)
        .map(({ name, form, us }) => [`\`${name}\``, form, `${figure(us / 1_000)} ms`]),
    ]);
  });
}
