// `parlour device`: this computer's terminals are one device of a player.
import { Failure } from "../../shared/failure.ts";
import type { Reply } from "../../shared/protocol/events.ts";
import { PLAYER_LIMITS } from "../../shared/protocol/player.ts";
import { plainLine } from "../../shared/text.ts";
import { deviceCodeIn, formatLink, inGroups, sharedOrigin } from "../links.ts";
import { playerAt } from "../player.ts";
import type { Screen } from "./screen.ts";
import { deviceToken } from "./seat-file.ts";
import { answerFrom, fetchInfo, originOf, qrLines } from "./site.ts";
import { toned } from "./text.ts";

export interface DeviceFlags {
  server?: string;
  link?: boolean;
  forget?: boolean;
}

/** With a code or its link, joins that player. Then, or with no flag, lists the player's rooms. */
export async function device(screen: Screen, given: string | undefined, flags: DeviceFlags): Promise<void> {
  const address = given?.includes("#") ? given : flags.server;
  if (!address) throw new Failure("Say which server, as in: parlour device --server http://localhost:3000");
  const origin = originOf(address);
  const player = playerAt(origin, { token: deviceToken(origin) });
  const answer = <Answer>(request: Promise<Reply<Answer>>): Promise<Answer> => answerFrom(origin, request);

  if (flags.link) {
    const { code } = await answer(player.link());
    const place = `${sharedOrigin(origin, await fetchInfo(origin)) ?? origin}/join`;
    return screen.say(
      `Open this on your other device within ${PLAYER_LIMITS.linkMinutes} minutes. Whoever uses it can be you.`,
      toned("strong", `  ${place}#${inGroups(code)}`),
      ...qrLines(`${place}#${code}`),
    );
  }
  if (given) {
    const code = deviceCodeIn(given);
    const { name, systems, isYou } = await answer(player.whose(code));
    const owner = plainLine(
      `${name ?? "someone with no name"}${systems.length > 0 ? ` (${systems.join(", ")})` : ""}`,
    );
    const warning = `That code is from ${owner}. Their devices will open all that this terminal has.`;
    if (!isYou && !(await agrees(screen, warning, "Is that you?"))) return screen.say("Nothing has changed.");
    if (!isYou) await answer(player.join(code));
    screen.say("This terminal is now one of your devices.");
  }

  const { rooms, devices, hasSpare } = await answer(player.get());
  if (flags.forget) {
    const warning =
      hasSpare || devices.length > 1
        ? "This terminal will start afresh. Your other devices or your spare key still open your things."
        : "This is your only device, so you will lose your rooms and scores for good.";
    if (!(await agrees(screen, warning, "Forget you here?"))) return screen.say("Nothing has changed.");
    await answer(player.forgetDevice(devices.find(({ current }) => current)?.id ?? ""));
    return screen.say("This terminal has forgotten you.");
  }
  const lines = rooms
    .filter(({ as, room }) => !as && !room.challenge)
    .map(({ code, game, yourMove }) =>
      plainLine(`parlour join ${formatLink({ origin, code })} (${game}${yourMove ? ", your move" : ""})`),
    );
  screen.say(
    lines.length > 0 ? "Your rooms:" : "You have no rooms there.",
    ...lines.map((line) => `  ${line}`),
  );
}

async function agrees(screen: Screen, warning: string, question: string): Promise<boolean> {
  screen.say(warning);
  const answer = await Promise.race([screen.ask({ text: `${question} (y/n): ` }), screen.stopped]);
  return /^y(es)?$/i.test(answer?.trim() ?? "");
}
