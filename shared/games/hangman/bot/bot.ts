import { pick } from "../../../random.ts";
import { ALPHABETS } from "../../../words/letters.ts";
import type { Bot } from "../../game.ts";
import type { Hangman } from "../types.ts";
import { memorySchema } from "./memory.ts";

export const bot: Bot<Hangman> = {
  instant: false,
  memorySchema,
  sit: () => ({ used: [] }),
  remember: (memory, round, seat) =>
    round.setter === seat ? { used: [...memory.used, round.word] } : memory,
  choose({ view, memory, random, words }) {
    if (view.phase === "guessing") {
      const keys =
        view.script === "latin" ? [..."esiarntolcdupmghbyfvkwzxqj"] : ALPHABETS[view.script ?? "latin"];
      return { guess: keys.find((key) => !view.guessed.includes(key)) ?? "" };
    }
    const { entries } = words.list;
    const used = new Set(memory.used.slice(memory.used.length - (memory.used.length % entries.length)));
    const unused = entries.filter(({ word }) => !used.has(word));
    return pick(unused, random);
  },
};
