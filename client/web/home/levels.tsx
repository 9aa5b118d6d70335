import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel, LEVEL_LINES } from "../../../shared/games/levels.ts";
import type { GameName } from "../../../shared/protocol/views.ts";
import { capitalised } from "../app/wording.ts";
import { Icon } from "../ui/icon.tsx";
import "./levels.css";

export function Levels({ game, onChoose }: { game: GameName; onChoose(level: BotLevel): unknown }): VNode {
  return (
    <div class="levels">
      {BOT_LEVELS.map((level) => (
        <button key={level} type="button" class="entry" onClick={() => onChoose(level)}>
          <b class={`level ${level}`}>{capitalised(level)}</b> <span>{LEVEL_LINES[game][level]}</span>
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}
