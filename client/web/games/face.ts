import type { ComponentChildren, VNode } from "preact";
import type { GameName, MatchOptions, MatchRoom, PastRound } from "../../../shared/protocol/views.ts";
import type { Session } from "../app/session.ts";
import type { Tune } from "../app/sound.ts";

export interface MatchProps<Game extends GameName = GameName> {
  room: MatchRoom<Game>;
  session: Session;
}

export interface OptionsProps {
  options: MatchOptions;
  change(options: MatchOptions): void;
}

/** All that the page knows about one game. */
export interface Face<Room extends MatchRoom = MatchRoom> {
  title: string;
  /** How long a finished round is held back, while the stage builds up to it. */
  suspenseMs: number;
  /** Whether the bot also offers a solo game. */
  hasSolo?: boolean;
  Poster(): VNode;
  Options(props: OptionsProps): VNode;
  /** The chosen options in a few words. */
  describe(options: MatchOptions): string;

  /** What everyone looks at. The outcome is given once the match has one. */
  Stage(props: { room: Room; session: Session; outcome: ComponentChildren }): VNode;
  Controls(props: { room: Room; session: Session }): VNode;
  /** The rounds played so far, given those of every match at this sitting. */
  Record(props: { room: Room; rounds: PastRound[] }): VNode;

  /** Where the match stands, between the two names. */
  progress(room: Room): string;
  /** The score that wins, if there is one. */
  target?(room: Room): number;
  /** In solo play, which has no score: how many games have been won in a row. */
  streak?(room: Room, rounds: PastRound[]): number | undefined;
  isYourTurn(room: Room): boolean;
  /** What is awaited, and from whom. */
  prompt(room: Room): string;
  /** What has just happened, for those who cannot see the stage, and how it sounds. */
  news(room: Room): { text: string; tune?: Tune | undefined };
  /** This match's rounds as lines of text to share. */
  recap(room: Room, rounds: PastRound[]): string[];
}
