import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel } from "../../../../shared/games/levels.ts";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { faceOf } from "../../games/registry.ts";
import { levelName } from "../../session/wording.ts";
import { Icon } from "../../ui/icon.tsx";
import "./levels.css";

interface Props {
  game: GameName;
  options?: MatchOptions;
  onChoose(level: BotLevel): unknown;
}

export function Levels({ game, options = {}, onChoose }: Props): VNode {
  return (
    <div class="levels">
      {BOT_LEVELS.map((level) => (
        <button key={level} type="button" class="entry" onClick={() => onChoose(level)}>
          <b class={`level ${level}`}>{levelName(level)}</b>{" "}
          <span>{faceOf(game).describeLevel(level, options)}</span>
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}
