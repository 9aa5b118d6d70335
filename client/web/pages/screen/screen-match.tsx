import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchRoom, RoomView } from "../../../../shared/protocol/views.ts";
import { hasCrowd } from "../../../roles.ts";
import { GroupStrip, LineClock, LineList, linePrompt, whoGivesWay } from "../../group/line.tsx";
import { turnout, VoteClock } from "../../group/votes.tsx";
import { Board } from "../../room/board.tsx";
import type { PromptText } from "../../room/prompt.tsx";
import type { MatchProps } from "../../session/game-ui.ts";
import { sentence } from "../../ui/sentence.ts";

/** How many of the line's names fit, and how many if any has more than `letters`. */
const IN_LINE = { most: 5, letters: 8, mostIfLong: 3 };

/** The score, the board, the clock and the line. */
export function ScreenMatch(props: MatchProps): VNode {
  const { room } = props;
  const clock = (
    <>
      <Turnout room={room} />
      {room.line ? <LineClock {...props} /> : <VoteClock {...props} />}
    </>
  );
  const hasLongName = room.line?.slice(0, IN_LINE.most).some(({ name }) => name.length > IN_LINE.letters);
  return (
    <div class="screen-match">
      <Board {...props} customText={customPrompt(room)} clock={clock}>
        <GroupStrip {...props} />
      </Board>
      {room.line && (
        <section class="card ribbon">
          <LineList {...props} most={hasLongName ? IN_LINE.mostIfLong : IN_LINE.most} />
        </section>
      )}
    </div>
  );
}

function customPrompt(room: MatchRoom): PromptText | undefined {
  if (room.closed) return { text: t`Thanks for playing!`, isYours: false };
  if (room.vote && room.paused) return { text: t`Paused.`, isYours: false };
  if (room.vote) {
    const detail = room.vote.voters > 0 ? undefined : turnout(room.vote);
    return { text: t`Vote now!`, detail, isYours: false };
  }
  const customText = linePrompt(room);
  return customText && { ...customText, detail: whoGivesWay(room) };
}

/** How many have voted or, until someone has, how many are there. */
function Turnout({ room }: { room: RoomView }): VNode | null {
  const votes = room.vote?.voters;
  const count = votes || room.spectators;
  if (room.line || count === 0) return null;
  const words = ({ number }: { number: string }): string => {
    if (votes) return plural(count, { one: `${number} vote`, other: `${number} votes` });
    return hasCrowd(room)
      ? plural(count, { one: `${number} in the crowd`, other: `${number} in the crowd` })
      : plural(count, { one: `${number} watching`, other: `${number} watching` });
  };
  return <span class="turnout">{sentence({ number: <b key={count}>{count}</b> }, words)}</span>;
}
