import { mask } from "../../../../shared/games/hangman/guess.ts";
import { stakeOf } from "../../../../shared/games/hangman/scoring.ts";
import type { FinishedWord } from "../../../../shared/games/hangman/state.ts";
import { cellsOf } from "../../../../shared/games/hangman/words/letters.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../shared/seat.ts";
import { nameOf, playsBot, seatsInOrder, toneOf } from "../../players.ts";
import { counted, type Line, toned } from "../../text.ts";

type Room = MatchRoom<"hangman">;

/** A word as far as it has been guessed. */
type Board = Pick<FinishedWord, "setter" | "guessed" | "misses" | "spacedMisses" | "remaining" | "hint"> & {
  masked: string;
  hintAsked?: boolean | undefined;
  wrongWords?: number | undefined;
};

/** Head, body, arms and legs, in the order that they are drawn. */
const LIMBS = ["O", "|", "/", "\\", "/", "\\"];

export function* narrateHangman(before: Room | undefined, room: Room, hasNewTerms: boolean): Iterable<Line> {
  const { view } = room;
  if (!before && room.status === "playing" && hasNewTerms) yield toned("quiet", rulesOf(room));
  if (view.last && view.last.turn !== before?.view.last?.turn) yield* wordEnding(before, room, view.last);
  if (room.status !== "playing") return;

  const sameTurn = before?.turn === room.turn ? before : undefined;
  if (view.masked === null) {
    if (!sameTurn) yield* settingLines(room);
    return;
  }
  const board = { ...view, masked: view.masked };
  const news = sameTurn ? [...guessLines(sameTurn, room, board)] : [...wordOpening(room)];
  if (news.length === 0) return;
  yield* news;
  const stake = stakeText(room);
  if (stake && stake !== (sameTurn && stakeText(sameTurn))) yield toned("news", stake);
  yield* boardLines(room, board);
}

/** A solo game's result has been printed already, with the end of its word. */
export function hangmanResult(room: Room): Line[] {
  const { winner, streak = 0 } = room;
  if (room.view.solo) return winner === room.you && streak > 1 ? [`That is ${streak} in a row.`] : [];
  if (room.ending === "abandoned" && (room.leaver || room.podium)) return [];
  if (winner === null || winner === "draw") return ["", toned("strong", "The match is a draw.")];
  const isEarly = room.ending === "played" && room.view.wordsPlayed < room.view.wordsInMatch;
  return [
    isEarly ? toned("quiet", "No more words could change the result.") : "",
    toned(toneOf(room, winner), `${subject(room, winner)} won the match!`),
  ];
}

const GOALS = { win: "wins the match", draw: "draws the match", stay: "keeps the match alive" };

function stakeText({ view }: Room): string | undefined {
  const stake = stakeOf(view);
  if (!stake) return undefined;
  if ("attempts" in stake)
    return `Solving it with ${counted(stake.attempts, "attempt")} left ${GOALS[stake.kind]}.`;
  return stake.kind === "lost" ? "The match is decided, whatever this word does." : "This word decides it.";
}

function rulesOf(room: Room): string {
  const { view, you } = room;
  const scoring = view.againstCrowd
    ? `${counted(view.wordsInMatch, "word")}; a point to the crowd for each that it solves, and to ${nameOf(room, view.setter)} for each that it does not.`
    : `${counted(view.rounds, "word")} each; a solved word scores the attempts left.`;
  return [...(view.solo ? [] : [scoring]), ...(you === null ? [] : ["Type /quit to leave."])].join(" ");
}

function* settingLines(room: Room): Iterable<Line> {
  const { setter, withdrawn, againstCrowd } = room.view;
  if (room.seats[setter]?.bot) return;
  yield "";
  if (setter !== room.you) {
    const action = withdrawn ? "took the word back, and is choosing another" : "is choosing a word";
    yield toned("quiet", `${nameOf(room, setter)} ${action}…`);
    return;
  }
  const guesser = againstCrowd ? "the crowd" : nameOf(room, otherSeat(setter));
  const hintAdvice = room.public || playsBot(room) ? "" : " To give a hint, first type /hint and the hint.";
  yield toned("strong", `Set a word or phrase for ${guesser}.`);
  if (againstCrowd) yield toned("quiet", "Type /draw for one from the list that you do not see either.");
  yield toned("quiet", `Stuck? Type /suggest.${hintAdvice}`);
}

function* wordOpening(room: Room): Iterable<Line> {
  const { solo, wordsPlayed, wordsInMatch, canAskHint, canWithdraw } = room.view;
  yield "";
  yield toned("strong", (solo ? "" : `Word ${wordsPlayed + 1} of ${wordsInMatch}: `) + whoSet(room));
  if (canAskHint) yield toned("quiet", "Type /hint for a hint. It costs an attempt.");
  if (canWithdraw && !playsBot(room))
    yield toned("quiet", "Mistyped it? Type /withdraw before the first guess.");
}

function whoSet(room: Room): string {
  const { setter, list, againstCrowd } = room.view;
  const name = subject(room, setter);
  if (!list) return `${name} set a word.`;
  if (room.seats[setter]?.bot) return `${name} set a word from the list "${list}".`;
  // Only against the crowd can a person ask for a word to be drawn.
  return `${againstCrowd ? "A" : `${name} ran out of time, so a`} word was drawn from the list "${list}".`;
}

/** Each guess since the earlier view. An attempt lost without a guess or a hint was lost to the clock. */
function* guessLines({ view: before }: Room, room: Room, board: Board): Iterable<Line> {
  if (!before.masked) return;
  const guesser = subject(room, otherSeat(board.setter));
  for (const guess of board.guessed.slice(before.guessed.length)) {
    const isMiss = board.misses.includes(guess);
    yield toned(isMiss ? "bad" : "good", `${guesser} guessed ${guess}: ${isMiss ? "a miss." : "a hit!"}`);
  }
  const hints = board.hintAsked && !before.hintAsked ? 1 : 0;
  const words = (board.wrongWords ?? 0) - (before.wrongWords ?? 0);
  const misses = board.misses.length - before.misses.length;
  if (hints > 0) yield `${guesser} asked for the hint.`;
  if (words > 0) yield toned("bad", `${guesser} guessed a whole word: a miss.`);
  if (before.remaining - board.remaining > hints + words + misses)
    yield toned("bad", `${guesser} ran out of time.`);
}

function* wordEnding(before: Room | undefined, room: Room, last: FinishedWord): Iterable<Line> {
  const { word, solved, setter, remaining, skipped } = last;
  const reveal = `The word was "${word}".`;
  if (skipped || before?.turn !== last.turn || (!solved && remaining > 0)) {
    yield skipped ? `${reveal} It was skipped, and nobody scores.` : reveal;
    return;
  }
  const guesser = otherSeat(setter);
  const board = { ...last, masked: solved ? word : mask(word, last.guessed, room.view) };
  const success = room.view.solo ? "solved it, and won!" : "solved it!";
  const verdict = `${subject(room, guesser)} ${solved ? success : "lost: no attempts left."}`;
  const score = seatsInOrder(room).map((seat) => `${subject(room, seat)} ${room.view.score[seat]}`);
  yield* guessLines(before, room, board);
  yield* boardLines(room, board);
  yield toned(toneOf(room, solved ? guesser : setter), `${verdict} ${reveal}`);
  if (!room.view.solo) yield `Score: ${score.join(", ")}`;
}

/** The figure is whole when the last attempt is gone, however many attempts the room allows. */
function* boardLines({ view: { attempts } }: Room, board: Board): Iterable<Line> {
  const { masked, misses, spacedMisses = misses, remaining, hint } = board;
  const drawn = Math.floor((LIMBS.length * (attempts - remaining)) / attempts);
  const [head, body, leftArm, rightArm, leftLeg, rightLeg] = LIMBS.map((limb, at) =>
    at < drawn ? limb : " ",
  );
  yield "  +---+";
  yield `  |   ${head}`.trimEnd();
  yield `  |  ${leftArm}${body}${rightArm}`.trimEnd();
  yield `  |  ${leftLeg} ${rightLeg}`.trimEnd();
  yield "  =======";
  yield toned("strong", cellsOf(masked).join(" "));
  if (hint) yield `Hint: ${hint}`;
  yield `Misses: ${spacedMisses.join(", ") || "none"}`;
  yield `${remaining} attempts remaining`;
}

function subject(room: Room, seat: Seat): string {
  return seat === room.you ? "You" : nameOf(room, seat);
}
