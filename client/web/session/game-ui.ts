import type { ComponentChildren, ComponentType, VNode } from "preact";
import type { Reply } from "../../../shared/protocol/events.ts";
import {
  type BotLevel,
  type GameName,
  hasMatch,
  type MatchOptions,
  type MatchRoom,
  type Move,
  type PastRound,
  type RoomView,
  type Round,
} from "../../../shared/protocol/views.ts";
import type { Seat } from "../../../shared/seat.ts";
import type { RoomLink } from "../../links.ts";
import type { Tune } from "../ui/sound.ts";
import type { Session } from "./session.ts";

export interface RoomProps {
  room: RoomView;
  session: Session;
}

/** A room, and how this tab came to it. */
export interface VisitProps extends RoomProps {
  link: RoomLink;
}

export interface MatchProps<Game extends GameName = GameName> {
  room: MatchRoom<Game>;
  session: Session;
}

export interface OptionsProps {
  options: MatchOptions;
  change(options: MatchOptions): void;
  againstCrowd?: boolean | undefined;
}

/** A stage can be drawn from a view alone. */
export interface StageProps<Room = MatchRoom> {
  room: Room;
  /** The viewer's moves in this turn that the server has yet to confirm, so that a tap shows at once. */
  sent?: Move[] | undefined;
  /** During the suspense: the round that is about to be shown. */
  upcoming?: Round | undefined;
  /** The room's finished rounds of this game. */
  rounds?: PastRound[] | undefined;
  /** How the match ended, once it has. */
  outcome?: ComponentChildren;
}

export interface ControlsProps<Room = MatchRoom> extends Omit<StageProps<Room>, "outcome"> {
  session: Session;
}

export interface BallotProps<Room = MatchRoom> {
  room: Room;
  /** What this voter has chosen in the open vote. */
  chosen: string | undefined;
  isOpen: boolean;
  onChoose(choice: string): void;
}

/** The words for a game that is played alone, which has no score and no opponent. */
export interface Solo {
  /** "Word 3". */
  title: string;
  /** "2 in a row". */
  tally: string;
  /** How the finished game went, as a headline and a line beneath it. */
  headline: string;
  detail: string;
  /** The button that starts the next game. */
  next: string;
  /** There is none to start. */
  isLast?: boolean | undefined;
  /** Its options, if they are not those of this one. */
  nextOptions?: MatchOptions | undefined;
  /** Whether it fills a large screen, for a room full of people to see. */
  isBig?: boolean | undefined;
  /** Takes the place of the buttons that follow a game. */
  Afterwards?: ComponentType<MatchProps> | undefined;
}

/** Everything that the page knows about one game. Every page loads it, so make its large components `lazy`. */
export interface GameUi<Room extends MatchRoom = MatchRoom> {
  readonly title: string;
  Poster(props: { options?: MatchOptions | undefined }): VNode;
  Options(props: OptionsProps): VNode;
  /** The options that a new room starts from, where they are not the server's own. */
  defaults?(): MatchOptions;
  /** Uploads whatever the options name, such as a list, and returns them as the server takes them. */
  prepare?(options: MatchOptions): Promise<Reply<{ options: MatchOptions }>>;
  /** The chosen options in a few words. */
  describe(options: MatchOptions): string;
  /** Whether a room with these options may be public. By default it may. */
  canBePublic?(options: MatchOptions): boolean;
  /** The ways to play the computer, the usual one first, if there is more than one. */
  cpuModes?(): { label: string; options: MatchOptions }[];
  /** What a level of the computer means, in a line. */
  describeLevel(level: BotLevel, options: MatchOptions): string;

  /** Fetches the lazy parts that draw the game, before they are shown. */
  preload?(): void;
  /** How long a finished round is held back, while the stage builds up to it. */
  suspenseMs: number;
  /** What everyone looks at. */
  Stage(props: StageProps<Room>): VNode;
  Controls(props: ControlsProps<Room>): VNode | null;
  /** Makes the first move while a private room waits, if the game allows that. */
  Ahead?(props: RoomProps): VNode | null;
  /** Lists the rounds played so far. `rounds` has those of earlier matches of this game too. */
  Record(props: { room: Room; rounds: PastRound[] }): VNode;
  /** The rounds of one earlier match. The room may have gone on to another game. */
  Rounds(props: { room: RoomView; rounds: PastRound[] }): VNode;

  /** Where the match stands, between the two names. */
  progress(room: Room): string;
  /** The score that wins, if there is one. */
  target?(room: Room): number;
  solo?(room: Room, rounds: PastRound[]): Solo | undefined;
  isYourTurn(room: Room): boolean;
  /** What is awaited, and from whom. */
  prompt(room: Room): string;
  /** What has just happened, for those who cannot see the stage, and how it sounds. */
  news(room: Room): { text: string; tune?: Tune | undefined };
  /** A finished round in a sentence or two, for a player who missed it. */
  recount(room: RoomView, round: Round): string;
  /** A sentence for the outcome, if the score alone does not explain it. */
  endedBy?(room: Room): string | undefined;
  /** This match's rounds as lines of text to share. They give no word away. */
  recap(room: Room, rounds: PastRound[]): string[];
  /** What the bot in this seat chose in a finished round, exactly as its seal covers it. */
  sealedChoice?(round: Round, botSeat: Seat): string | undefined;

  /** What a member of the crowd votes with. A choice is the string that the server counts a ballot as. */
  Ballot(props: BallotProps<Room>): VNode;
  /** A choice's picture in the tally. Without one its name is shown, and must be as short as a letter. */
  ChoiceIcon?(props: { choice: string }): VNode;
  nameChoice(choice: string): string;
  moveFor(choice: string): Move;
}

const games: Record<string, GameUi> = {};

/** Called once, at start, so that no layer below the games imports one. The first is the default. */
export function registerGames(all: { [Game in GameName]: GameUi<MatchRoom<Game>> }): void {
  Object.assign(games, all);
}

/** Whether this page knows the game. A newer server may have others. */
export function isGame(name: string): name is GameName {
  return Object.hasOwn(games, name);
}

export function gameNames(): GameName[] {
  return Object.keys(games).filter(isGame);
}

export function gameUi(game: GameName): GameUi {
  const ui = games[game];
  if (!ui) throw new Error(`${game} is not registered.`);
  return ui;
}

export function soloOf(room: MatchRoom, rounds: PastRound[] = []): Solo | undefined {
  return gameUi(room.game).solo?.(room, rounds);
}

/** Whether the room's game is one that is played alone. */
export function isSolo(room: RoomView): boolean {
  return hasMatch(room) && soloOf(room) !== undefined;
}
