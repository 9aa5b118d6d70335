import { THROWS, type Throw } from "../../../../shared/games/rps/throws.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import type { VotingFace } from "../../session/game-ui.ts";
import { Hand, Throws } from "./match.ts";
import { throwName } from "./wording.ts";

const throwOf = (choice: string): Throw => THROWS.find((name) => name === choice) ?? "rock";

export const rpsVoting: VotingFace<MatchRoom<"rps">> = {
  Ballot: Throws,
  Sign: ({ choice }) => <Hand shape={throwOf(choice)} />,
  nameChoice: (choice) => throwName(throwOf(choice)),
  moveFor: (choice) => ({ throw: throwOf(choice) }),
};
