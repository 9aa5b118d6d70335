import type { ComponentChildren, VNode } from "preact";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { Notice } from "../../../ui/notice.tsx";

interface Props {
  title: string;
  /** They say which picture the poster shows. */
  options?: MatchOptions;
  children: ComponentChildren;
}

/** A page of one card, under Hangman's poster. */
export function PosterNotice({ options, ...notice }: Props): VNode {
  const { Poster } = gameUi("hangman");
  return <Notice art={<Poster options={options} />} {...notice} />;
}
