import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel, describeLevel } from "../../../shared/games/levels.ts";
import type { GameName } from "../../../shared/protocol/views.ts";
import { capitalised } from "../app/wording.ts";
import { Icon } from "../ui/icon.tsx";
import "./levels.css";

interface Props {
  game: GameName;
  isSolo?: boolean;
  onChoose(level: BotLevel): unknown;
}

export function Levels({ game, isSolo, onChoose }: Props): VNode {
  return (
    <div class="levels">
      {BOT_LEVELS.map((level) => (
        <button key={level} type="button" class="entry" onClick={() => onChoose(level)}>
          <b class={`level ${level}`}>{capitalised(level)}</b>{" "}
          <span>{describeLevel(game, level, isSolo)}</span>
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}
