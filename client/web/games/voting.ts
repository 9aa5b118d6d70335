import type { GameName, MatchRoom } from "../../../shared/protocol/views.ts";
import type { VotingFace } from "../session/game-ui.ts";
import { hangmanVoting } from "./hangman/match/voting.tsx";
import { rpsVoting } from "./rps/voting.tsx";

const VOTING: { [Game in GameName]: VotingFace<MatchRoom<Game>> } = {
  rps: rpsVoting,
  hangman: hangmanVoting,
};

export function votingOf(game: GameName): VotingFace {
  return VOTING[game];
}
