import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeResults, PlayedWord } from "../../../../../shared/protocol/challenges.ts";
import type { ChallengeAccess } from "../../../../challenges.ts";
import { Button } from "../../../ui/button.tsx";
import { Sheet } from "../../../ui/dialog.tsx";
import { pageLanguage } from "../../../ui/language.ts";
import { Pager, pageAround } from "../../../ui/pager.tsx";
import { Deletion } from "./deletion.tsx";
import { challenges } from "./my-challenges.ts";
import { playerCalled } from "./wording.ts";

type Player = ChallengeResults["players"][number];

interface Props {
  owned: ChallengeAccess;
  results: ChallengeResults;
  /** The columns, in order. */
  words: string[];
  refresh(): void;
}

/** Players by words. It draws one page of players, so a school is as quick as a class. */
export function MarkBook({ owned, results, words, refresh }: Props): VNode {
  const [row, setRow] = useState(0);
  const [openId, setOpenId] = useState<string>();
  const { compare } = new Intl.Collator(pageLanguage, { numeric: true });
  const players = results.players.toSorted((one, other) => compare(one.name, other.name));
  const page = pageAround(row, players.length);
  const opened = players.find(({ id }) => id === openId);
  return (
    <section class="card stack" aria-label={t`Players`}>
      <h2>{t`Players`}</h2>
      <Pager label={t`Pages of players`} page={page} onTurn={setRow} />
      <div class="mark-book">
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Name`}</th>
              <th scope="col">{t({ message: "Solved", context: "heading of a column of scores" })}</th>
              {words.map((word) => (
                <th key={word} scope="col">
                  {word}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.slice(page.start, page.end).map((player) => (
              <Row key={player.id} player={player} words={words} onOpen={() => setOpenId(player.id)} />
            ))}
          </tbody>
        </table>
      </div>
      <small>{t`✓ is solved and ✗ is not. The number counts the wrong guesses. Choose a name to see them, or to delete that player.`}</small>
      {opened && (
        <Sheet title={playerCalled(opened)} onClose={() => setOpenId(undefined)}>
          {(close) => (
            <>
              <WordsOf player={opened} words={words} />
              <Deletion
                label={t`Delete this player`}
                detail={t`Their name and results will be gone for good. They can start again with the same link.`}
                remove={() => challenges.deletePlayer(owned, opened.id)}
                onDone={() => {
                  close();
                  refresh();
                }}
              />
            </>
          )}
        </Sheet>
      )}
    </section>
  );
}

function Row({ player, words, onOpen }: { player: Player; words: string[]; onOpen(): void }): VNode {
  const byWord = new Map(player.words.map((each) => [each.word, each]));
  const cells = words.map((word) => byWord.get(word));
  const [solved, total] = [cells.filter((cell) => cell?.solved).length, words.length];
  return (
    <tr>
      <th scope="row">
        <Button kind="quiet" onClick={onOpen}>
          {playerCalled(player)}
        </Button>
      </th>
      <td>{t`${solved} of ${total}`}</td>
      {cells.map((cell, column) => (
        <td key={words[column]} data-solved={cell?.solved}>
          {cell && markOf(cell)}
        </td>
      ))}
    </tr>
  );
}

function markOf({ solved, misses }: PlayedWord): string {
  return `${solved ? "✓" : "✗"} ${misses.length || ""}`;
}

function WordsOf({ player, words }: { player: Player; words: string[] }): VNode {
  if (player.words.length === 0) return <p>{t`No word finished yet.`}</p>;
  return (
    <ol class="played">
      {player.words.map(({ word, solved, misses: wrong }) => {
        const misses = wrong.join(", ");
        return (
          <li key={word}>
            <b>
              {solved ? "✓" : "✗"} {word}
            </b>{" "}
            <small>
              {misses && t`Wrong guesses: ${misses}`}{" "}
              {!words.includes(word) && t`(No longer in the challenge)`}
            </small>
          </li>
        );
      })}
    </ol>
  );
}
