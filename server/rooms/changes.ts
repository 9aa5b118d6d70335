// What changes a room: a command, time, its creation, and a hand-over. Each is saved before anyone is told.

import { Refusal } from "../../shared/protocol/refusal.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { botIn, botTurnIn } from "../../shared/room/bot.ts";
import { changeTo } from "../../shared/room/change.ts";
import { applyCommand, type Command } from "../../shared/room/commands.ts";
import type { Context, Presence } from "../../shared/room/context.ts";
import { ALL_PRESENT } from "../../shared/room/context.ts";
import { createRoom, type Setup } from "../../shared/room/create.ts";
import { unshownOptions } from "../../shared/room/next-match.ts";
import { findMember, isKept, personIn, type Room, type Terms } from "../../shared/room/room.ts";
import { tick } from "../../shared/room/timers.ts";
import { isPolite } from "../manners/rude-words.ts";
import { idIn } from "../players/players.ts";
import type { Caller } from "./client.ts";
import type { Followers } from "./followers.ts";
import type { Resources } from "./resources.ts";
import type { StoredRoom } from "./stored-room.ts";
import { admit, checkSetup } from "./supplier.ts";

/** A room that this node is serving: its document, and those who follow it. */
export interface OpenRoom {
  stored: StoredRoom;
  followers: Followers;
}

/**
 * A move, or any other command, from start to finish. It answers the caller, or resolves with a refusal.
 * An `alias` is saved with it, as a second key to find the room by.
 */
export async function runCommand(
  { stored, followers }: OpenRoom,
  caller: Caller,
  command: Command,
  resources: Resources,
  alias?: string,
): Promise<Refusal | undefined> {
  const { client } = caller;
  const { name, request } = command;
  const isComingIn = name === "room:join" || name === "room:queue";
  // Otherwise the other nodes would hear of the seat first, and show its player away for a moment.
  if (isComingIn && stored.copy) await followers.announce(idIn(stored.copy, client));

  // Load the room, check and decide, and save. If another node saved first, all of that is done again.
  const outcome = await stored.change(async (room) => {
    const player = idIn(room, client);
    const proposed = "game" in request ? await judgeProposal(room, player, request, resources) : undefined;
    const presence = await presenceIn(room, followers, resources, isComingIn ? player : undefined);
    const context = await contextFor([room, room.proposal], presence, resources, proposed);
    return applyCommand(room, player, command, context);
  }, alias);
  if (outcome instanceof Refusal) return outcome;

  // Send.
  if (isComingIn) followers.add(client, outcome.room);
  if (!isKept(outcome.room)) resources.roomQuota.giveBack(client);
  if (outcome.isChanged) followers.show(outcome.room, caller);
  else followers.answer(outcome.room, caller);
  return undefined;
}

/** Does whatever is due in a room with no command: a timer, a change to its supplies, or its expiry. */
export async function runTick({ stored, followers }: OpenRoom, resources: Resources): Promise<void> {
  const outcome = await stored.change(async (room) => {
    const supplier = resources.suppliers.get(room.game);
    const context = await contextFor(
      [room, room.proposal],
      await presenceIn(room, followers, resources),
      resources,
    );
    const revised = supplier?.revise?.(room, room.options, context.suppliesFor(room));
    if (revised) return changeTo(revised);
    if (room.match && context.now >= (room.botMovesAt ?? Infinity))
      context.botMove = await supplier?.think?.(botTurnIn(room, room.match, context));
    // An older room is saved when it is woken, since its stored wake-up time may no longer hold.
    return tick(room, context) ?? (room.isUnindexed ? changeTo(room) : undefined);
  });
  if (outcome instanceof Refusal) return (await stored.sweep()) ? followers.close() : undefined;
  if (outcome.isChanged) followers.show(outcome.room);
}

/** Resolves with false, and no reply, if the code or the alias turned out to be taken. */
export async function runCreation(
  { stored, followers }: OpenRoom,
  caller: Caller,
  [player, setup]: [creator: string, Setup],
  resources: Resources,
  alias: string,
): Promise<boolean> {
  const context = await contextFor([setup], ALL_PRESENT, resources);
  const room = await stored.create(createRoom(stored.code, player, setup, context), alias);
  if (!room) return false;
  followers.show(room);
  followers.add(caller.client, room);
  // Before the code is out, so that a friend on another node never finds the host away.
  await followers.announce();
  followers.answer(room, caller);
  return true;
}

/** Gives seat 0 to this player, as when a pick-up code moves homework to another device. */
export async function runHandOver({ stored, followers }: OpenRoom, player: string): Promise<void> {
  const outcome = await stored.change(async (room) => {
    const person = personIn(room, 0);
    if (!person || person.player === player) return undefined;
    return changeTo({ ...room, seats: [{ ...person, player }, room.seats[1]] });
  });
  if (!(outcome instanceof Refusal) && outcome.isChanged) followers.show(outcome.room);
}

async function presenceIn(
  room: Room,
  { audience }: Followers,
  { random }: Resources,
  newcomer?: string,
): Promise<Presence> {
  if (room.vote) await audience.readBallots(room.vote.id, random());
  const presence = audience.presence(room);
  if (!newcomer) return presence;
  return { ...presence, isPresent: (player) => player === newcomer || presence.isPresent(player) };
}

/** Fetches the supplies of all the terms that a change may play. */
async function contextFor(
  playable: (Terms | undefined)[],
  presence: Presence,
  { games, suppliers, clock, random, settings }: Resources,
  proposed?: Terms | Refusal,
): Promise<Context> {
  const supplies = new Map<unknown, unknown>();
  for (const terms of proposed instanceof Refusal ? playable : [...playable, proposed]) {
    const supplier = terms && suppliers.get(terms.game);
    if (supplier) supplies.set(terms.options, await supplier.supply(terms.options));
  }
  return {
    games,
    suppliesFor: ({ options }) => supplies.get(options),
    proposed,
    now: clock.now(),
    random,
    presence,
    botDelayMs: settings.botDelay,
    isPolite,
  };
}

/** A proposal passes the checks of a new room. */
async function judgeProposal(
  room: Room,
  player: string,
  { id, game, options: given, keep }: Requests["room:propose"],
  resources: Resources,
): Promise<Terms | Refusal | undefined> {
  if (!findMember(room, player)) return undefined;
  const options = keep ? { ...unshownOptions(room, game, resources.games), ...given } : given;
  const asked = checkSetup(
    { id, game, options, bot: botIn(room)?.level, public: room.isPublic },
    resources.games,
  );
  const setup = asked instanceof Refusal ? asked : await admit(asked, player, resources);
  return setup instanceof Refusal ? setup : { game, options: setup.options, turnSeconds: setup.turnSeconds };
}
