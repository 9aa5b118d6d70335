import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { mask } from "../../../../shared/games/hangman/guess.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { counted } from "../../app/wording.ts";
import { IconButton } from "../../ui/button.tsx";
import type { MatchProps } from "../face.ts";
import { Blanks } from "./blanks.tsx";
import { Gallows } from "./gallows.tsx";
import { fateOf } from "./words.ts";
import "./stage.css";

export function Stage({ room, outcome }: MatchProps<"hangman"> & { outcome: ComponentChildren }): VNode {
  return (
    <>
      {outcome && <div class="headline">{outcome}</div>}
      {room.view.phase === "guessing" ? (
        <WordInPlay key={room.turn} room={room} />
      ) : (
        <BetweenWords room={room} />
      )}
    </>
  );
}

export function Poster(): VNode {
  return (
    <Slate remaining={3}>
      <Blanks masked="pl_y" />
    </Slate>
  );
}

function Slate({
  children,
  ...gallows
}: {
  remaining: number;
  solved?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="slate">
      <div>
        <Gallows {...gallows} />
        <div class="puzzle">{children}</div>
      </div>
    </div>
  );
}

function WordInPlay({ room }: { room: MatchRoom<"hangman"> }): VNode {
  const { masked, word, hint, list, remaining, misses, last } = room.view;
  const [isPeeking, setPeeking] = useState(false);
  return (
    <>
      <p class="last-word">
        {last && (
          <>
            Last word: <b>{last.word}</b>. {fateOf(room, last)}.
          </>
        )}
      </p>
      <Slate remaining={remaining}>
        {list && <small>From the list: {list}</small>}
        <Blanks masked={masked ?? ""} word={(isPeeking && word) || undefined} />
        {hint && <p>Hint: {hint}</p>}
      </Slate>
      <div class="attempts">
        <span class="tag">{counted(remaining, "attempt")} left</span>
        <p>
          {misses.length > 0 && <span class="spoken">Misses: </span>}
          {misses.map((miss) => (
            <s key={miss}>{miss} </s>
          ))}
        </p>
        {word && (
          <IconButton
            icon={isPeeking ? "hidden" : "eye"}
            label={isPeeking ? "Hide your word" : "Show your word"}
            onClick={() => setPeeking(!isPeeking)}
          />
        )}
      </div>
    </>
  );
}

/** The finished word stays up for as long as there is no new one. */
function BetweenWords({ room }: { room: MatchRoom<"hangman"> }): VNode {
  const { last, attempts } = room.view;
  return (
    <Slate remaining={last?.remaining ?? attempts} solved={last?.solved}>
      {last ? (
        <>
          <small>The word was</small>
          <Blanks
            masked={last.solved ? last.word : mask(last.word, last.guessed, room.view)}
            word={last.word}
          />
          <p>{fateOf(room, last)}</p>
        </>
      ) : (
        <p>One sets a word, the other guesses it. Each attempt left over is a point.</p>
      )}
    </Slate>
  );
}
