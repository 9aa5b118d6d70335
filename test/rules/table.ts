import { loadDictionary } from "../../server/hangman/dictionaries/load.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { seededRandom } from "../support/random.ts";

const dictionary = loadDictionary("en");

export const LIST = {
  title: "Test words",
  entries: ["Apple", "Star fruit", "Açaí"].map((word) => ({ word })),
};

/** What a game is told of its room. */
export function table(overrides = {}) {
  const words = {
    list: LIST,
    dictionary,
    suitsStrangers: (text) => text === "apple",
    isRude: () => false,
  };
  return {
    turn: 1,
    botSeat: null,
    isPublic: false,
    crowdSeat: null,
    random: seededRandom(1),
    supplies: words,
    ...overrides,
  };
}

/** The outcome, which must not be a refusal. */
export function accepted(outcome) {
  if (outcome instanceof Refusal) throw new Error(`Refused: ${outcome.error.message}`);
  return outcome;
}
