// socket.io and nothing else: rooms in memory, no validation, and for each move an ack and a view to each player.
import { createServer } from "node:http";
import { Server } from "socket.io";
import { newMatch, rematch, throwHand, viewOf } from "./rules.js";

const rooms = new Map();

function show({ code, version, match, sockets }) {
  for (const [seat, socket] of sockets.entries())
    socket.emit("room:state", { code, version, view: viewOf(match, seat) });
}

function change(room, ack) {
  room.version++;
  ack({ ok: true });
  show(room);
}

const http = createServer();
new Server(http, { serveClient: false }).on("connection", (socket) => {
  socket.on("room:create", (_request, ack) => {
    const code = String(rooms.size).padStart(6, "0");
    rooms.set(code, { code, version: 1, match: newMatch(), sockets: [socket] });
    ack({ ok: true, room: { code, version: 1 } });
  });
  socket.on("room:join", (request, ack) => {
    const room = rooms.get(request.room);
    room.sockets.push(socket);
    change(room, ack);
  });
  socket.on("room:move", (request, ack) => {
    const room = rooms.get(request.room);
    throwHand(room.match, room.sockets.indexOf(socket), request.move.throw);
    change(room, ack);
  });
  socket.on("room:rematch", (request, ack) => {
    const room = rooms.get(request.room);
    rematch(room.match);
    change(room, ack);
  });
});
http.listen(0, "127.0.0.1", () => console.log(`running at http://127.0.0.1:${http.address().port}`));
