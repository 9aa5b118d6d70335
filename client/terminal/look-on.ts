import type { RoomView } from "../../shared/protocol/views.ts";
import type { Dialogue } from "./dialogue.ts";
import { faceOf } from "./games/registry.ts";
import { toned } from "./text.ts";

/** Watches, and takes part in the crowd's votes, until the viewer is given a seat. */
export async function lookOn(dialogue: Dialogue): Promise<void> {
  while (dialogue.room.you === null) {
    const id = dialogue.room.vote?.id;
    const stands = (room: RoomView): boolean => room.you === null && room.vote?.id === id;
    if (id !== undefined) await vote(dialogue, stands);
    await dialogue.waitUntil((room) => !stands(room));
  }
}

/** At a keyboard the ballot can be changed until the vote closes. The next piped line is meant for the next vote. */
async function vote(dialogue: Dialogue, stands: (room: RoomView) => boolean): Promise<void> {
  const { connection, screen } = dialogue;
  const { ballot } = faceOf(dialogue.room.game);
  let hasVoted = false;
  while (ballot && (!hasVoted || screen.hasKeyboard)) {
    const text = hasVoted ? "Change your vote, or wait: " : ballot.question;
    const answer = await dialogue.ask({ text, isOptional: true }, stands);
    if (answer === undefined) return;
    const move = ballot.moveOf(answer);
    if (!move || !(await dialogue.send(connection.vote(move)))) continue;
    hasVoted = true;
    screen.say(toned("quiet", "Your vote is in."));
  }
}
