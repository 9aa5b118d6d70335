import type { RpsMemory } from "./bot/memory.ts";
import type { RpsMove, RpsOptions, RpsRound, RpsState } from "./state.ts";
import type { RpsView } from "./view.ts";

export interface Rps {
  options: RpsOptions;
  state: RpsState;
  move: RpsMove;
  view: RpsView;
  round: RpsRound;
  memory: RpsMemory;
  supplies: undefined;
}
