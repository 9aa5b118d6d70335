import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { pictureFor } from "../picture/choice.ts";
import { Picture } from "../picture/picture.tsx";
import { Blanks } from "./blanks.tsx";
import "./poster.css";

export function Poster({ options }: { options?: MatchOptions | undefined }): VNode {
  const name = pictureFor(options?.picture);
  return (
    <div class="hangman-poster">
      <div>
        <Picture name={name} guesser={0} attempts={5} remaining={5} solved={name === "gallows"} />
        <Blanks masked={t({ message: "pl_y", comment: "A short, happy word with one letter left blank." })} />
      </div>
    </div>
  );
}
