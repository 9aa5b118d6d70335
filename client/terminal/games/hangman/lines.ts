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

export function narrateHangman(before: Room | undefined, room: Room, hasNewTerms: boolean): Line[] {
  const { view } = room;
  const lines: Line[] = [];
  if (!before && room.status === "playing" && hasNewTerms) lines.push(toned("quiet", rulesOf(room)));
  if (view.last && view.last.turn !== before?.view.last?.turn)
    lines.push(...wordEnding(before, room, view.last));
  if (room.status !== "playing") return lines;

  const isNewTurn = room.turn !== before?.turn;
  if (view.masked === null) return isNewTurn ? [...lines, ...settingLines(room)] : lines;
  const board = { ...view, masked: view.masked };
  const standing = [...stakeLines(before, room), ...boardLines(room, board)];
  if (isNewTurn) {
    return [...lines, "", toned("strong", wordOpening(room)), ...offersOf(room), ...standing];
  }
  const news = guessLines(before, room, board);
  return news.length > 0 ? [...lines, ...news, ...standing] : lines;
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
  if (stake && "attempts" in stake)
    return `Solving it with ${counted(stake.attempts, "attempt")} left ${GOALS[stake.kind]}.`;
  return (
    stake &&
    (stake.kind === "lost" ? "The match is decided, whatever this word does." : "This word decides it.")
  );
}

/** What hangs on the word, whenever that changes. */
function stakeLines(before: Room | undefined, room: Room): Line[] {
  const text = stakeText(room);
  return text && (before?.turn !== room.turn || text !== stakeText(before)) ? [toned("news", text)] : [];
}

function offersOf(room: Room): Line[] {
  if (room.view.canAskHint) return [toned("quiet", "Type /hint for a hint. It costs an attempt.")];
  if (!room.view.canWithdraw || playsBot(room)) return [];
  return [toned("quiet", "Mistyped it? Type /withdraw before the first guess.")];
}

function rulesOf(room: Room): string {
  const { view, you } = room;
  const scoring = view.againstCrowd
    ? `${counted(view.wordsInMatch, "word")}; a point to the crowd for each that it solves, and to ${nameOf(room, view.setter)} for each that it does not.`
    : `${counted(view.rounds, "word")} each; a solved word scores the attempts left.`;
  return [...(view.solo ? [] : [scoring]), ...(you === null ? [] : ["Type /quit to leave."])].join(" ");
}

function settingLines(room: Room): Line[] {
  const { setter, withdrawn, againstCrowd } = room.view;
  if (room.seats[setter]?.bot) return [];
  const action = withdrawn ? "took the word back, and is choosing another" : "is choosing a word";
  if (setter !== room.you) return ["", toned("quiet", `${nameOf(room, setter)} ${action}…`)];
  const guesser = otherSeat(setter);
  const takesHint = !room.public && !room.seats[guesser]?.bot;
  return [
    "",
    toned("strong", `Set a word or phrase for ${againstCrowd ? "the crowd" : nameOf(room, guesser)}.`),
    ...(againstCrowd ? [toned("quiet", "Type /draw for one from the list that you do not see either.")] : []),
    toned(
      "quiet",
      `Stuck? Type /suggest.${takesHint ? " To give a hint, first type /hint and the hint." : ""}`,
    ),
  ];
}

function wordOpening(room: Room): string {
  const { setter, list, solo, wordsPlayed, wordsInMatch, againstCrowd } = room.view;
  const count = solo ? "" : `Word ${wordsPlayed + 1} of ${wordsInMatch}: `;
  const source = list ? ` from the list "${list}"` : "";
  const name = subject(room, setter);
  if (!list || room.seats[setter]?.bot) return `${count}${name} set a word${source}.`;
  // Only against the crowd can a person ask for a word to be drawn.
  return `${count}${againstCrowd ? "A" : `${name} ran out of time, so a`} word was drawn${source}.`;
}

/** Each guess since `before`. An attempt lost without a guess or a hint was lost to the clock. */
function guessLines(
  before: Room | undefined,
  room: Room,
  { setter, guessed, misses, remaining, hintAsked, wrongWords = 0 }: Board,
): Line[] {
  if (!before?.view.masked) return [];
  const guesser = subject(room, otherSeat(setter));
  const lines = guessed.slice(before.view.guessed.length).map((guess) => {
    const isMiss = misses.includes(guess);
    return toned(isMiss ? "bad" : "good", `${guesser} guessed ${guess}: ${isMiss ? "a miss." : "a hit!"}`);
  });
  const hints = hintAsked && !before.view.hintAsked ? 1 : 0;
  if (hints) lines.push(`${guesser} asked for the hint.`);
  const words = wrongWords - (before.view.wrongWords ?? 0);
  if (words > 0) lines.push(toned("bad", `${guesser} guessed a whole word: a miss.`));
  const isLate =
    before.view.remaining - remaining > hints + words + misses.length - before.view.misses.length;
  return isLate ? [...lines, toned("bad", `${guesser} ran out of time.`)] : lines;
}

function wordEnding(before: Room | undefined, room: Room, last: FinishedWord): Line[] {
  const { word, solved, setter, remaining } = last;
  const reveal = `The word was "${word}".`;
  if (last.skipped) return [`${reveal} It was skipped, and nobody scores.`];
  if (before?.turn !== last.turn || (!solved && remaining > 0)) return [reveal];
  const guesser = otherSeat(setter);
  const board = { ...last, masked: solved ? word : mask(word, last.guessed, room.view) };
  const success = room.view.solo ? "solved it, and won!" : "solved it!";
  const verdict = `${subject(room, guesser)} ${solved ? success : "lost: no attempts left."}`;
  const score = seatsInOrder(room).map((seat) => `${subject(room, seat)} ${room.view.score[seat]}`);
  return [
    ...guessLines(before, room, board),
    ...boardLines(room, board),
    toned(toneOf(room, solved ? guesser : setter), `${verdict} ${reveal}`),
    ...(room.view.solo ? [] : [`Score: ${score.join(", ")}`]),
  ];
}

/** The figure is whole when the last attempt is gone, however many attempts the room allows. */
function boardLines(
  { view: { attempts } }: Room,
  { masked, misses, spacedMisses = misses, remaining, hint }: Board,
): Line[] {
  const drawn = Math.floor((LIMBS.length * (attempts - remaining)) / attempts);
  const [head, body, leftArm, rightArm, leftLeg, rightLeg] = LIMBS.map((limb, at) =>
    at < drawn ? limb : " ",
  );
  const figure = [
    "+---+",
    `|   ${head}`,
    `|  ${leftArm}${body}${rightArm}`,
    `|  ${leftLeg} ${rightLeg}`,
    "=======",
  ];
  return [
    ...figure.map((row) => `  ${row}`.trimEnd()),
    toned("strong", cellsOf(masked).join(" ")),
    ...(hint ? [`Hint: ${hint}`] : []),
    `Misses: ${spacedMisses.join(", ") || "none"}`,
    `${remaining} attempts remaining`,
  ];
}

function subject(room: Room, seat: Seat): string {
  return seat === room.you ? "You" : nameOf(room, seat);
}
