import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type MarkedRun,
  outcomeOf,
  type PlayedWord,
} from "../../../../../shared/games/hangman/series/challenges.ts";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import { ConfirmRequest } from "../../../session/requests.tsx";
import { Button } from "../../../ui/button.tsx";
import { Sheet } from "../../../ui/dialog.tsx";
import { useListener } from "../../../ui/hooks.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { Pager, pageAround } from "../../../ui/pager.tsx";
import { challenges } from "../challenge/my-challenges.ts";
import { PickUpCode } from "../challenge/run-summary.tsx";
import { playerCalled, timeText } from "../challenge/wording.ts";
import { timeoutsText } from "../match/wording.ts";
import { OwnerDialog, type OwnerFormProps, type OwnerProps } from "./owner-actions.tsx";

const SIGNS = { solved: "✓", missed: "✗", timedOut: "◷", gaveUp: "⚑" };

/** Beyond this many words, their headings are turned on their side to fit. */
const MOST_LEVEL_WORDS = 6;

/** Players by words, in the order given. It draws one page of players, so a school is as quick as a class. */
export function MarkBook({ words, ...props }: OwnerProps & { words: string[] }): VNode {
  const [row, setRow] = useState(0);
  const [openId, setOpenId] = useState<string>();
  const [isPrinting, setPrinting] = useState(false);
  useListener("beforeprint", () => setPrinting(true));
  useListener("afterprint", () => setPrinting(false));
  const players = byName(props.results.players);
  const page = pageAround(row, players.length);
  const shown = isPrinting ? players : players.slice(page.start, page.end);
  const opened = players.find(({ id }) => id === openId);
  return (
    <section class="card stack" aria-label={t`Players`}>
      <h2>{t`Players`}</h2>
      <Pager label={t`Pages of players`} page={page} onTurn={setRow} />
      <div class="mark-book" data-many={words.length > MOST_LEVEL_WORDS}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Name`}</th>
              <th scope="col">{t({ message: "Solved", context: "heading of a column of scores" })}</th>
              <th scope="col">{t`Finished`}</th>
              {words.map((word) => (
                <th key={word} class="mark" scope="col">
                  <span class="turned" translate={false}>
                    {word}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((player) => (
              <Row key={player.id} player={player} words={words} onOpen={() => setOpenId(player.id)} />
            ))}
          </tbody>
        </table>
      </div>
      <small>{t`✓ solved, ✗ not solved, ◷ out of time, ⚑ given up. The number counts the wrong guesses.`}</small>
      <div class="row actions">
        <small>{t`Choose a name for their guesses and their pick-up code.`}</small>
        <OwnerDialog {...props} title={t`Delete players`} kind="quiet" Content={ChooseToDelete} />
      </div>
      {opened && (
        <Sheet title={playerCalled(opened)} onClose={() => setOpenId(undefined)}>
          <Details player={opened} words={words} />
        </Sheet>
      )}
    </section>
  );
}

function byName(players: MarkedRun[]): MarkedRun[] {
  const { compare } = new Intl.Collator(pageLanguage, { numeric: true });
  return players.toSorted((one, other) => compare(one.name, other.name));
}

function Row({ player, words, onOpen }: { player: MarkedRun; words: string[]; onOpen(): void }): VNode {
  const { startedAt, finishedAt } = player;
  const byWord = new Map(player.words.map((each) => [each.word, each]));
  const cells = words.map((word) => byWord.get(word));
  const [solved, total] = [cells.filter((cell) => cell?.solved).length, cells.filter(Boolean).length];
  const left = words.length - total;
  return (
    <tr data-finished={finishedAt !== undefined}>
      <th scope="row">
        <Button kind="quiet" onClick={onOpen}>
          {playerCalled(player)}
        </Button>
      </th>
      <td class="total">{finishedAt ? t`${solved} of ${total}` : t`${solved} so far`}</td>
      <td class="when">
        {!finishedAt
          ? plural(left, { one: "# word to go", other: "# words to go" })
          : finishedAt === startedAt
            ? t`Finished`
            : timeText(finishedAt)}
      </td>
      {cells.map((cell, column) => (
        <td key={words[column]} class="mark" data-solved={cell?.solved}>
          {cell && `${SIGNS[outcomeOf(cell)]}${cell.misses.length || ""}`}
        </td>
      ))}
    </tr>
  );
}

function Details({ player, words }: { player: MarkedRun; words: string[] }): VNode {
  const time = timeText(player.startedAt);
  return (
    <>
      <PickUpCode forOwner pickUp={player.pickUp} />
      <p>
        {t`Started on ${time}.`} {player.words.length === 0 && t`No word finished yet.`}
      </p>
      <ol class="played">
        {player.words.map((each) => (
          <li key={each.word}>
            <b>
              {SIGNS[outcomeOf(each)]} <span translate={false}>{each.word}</span>
            </b>{" "}
            <small>
              {remarksOn(each)} {!words.includes(each.word) && t`(No longer in the challenge)`}
            </small>
          </li>
        ))}
      </ol>
    </>
  );
}

function remarksOn({ misses: wrong, timeouts, gaveUp }: PlayedWord): string {
  const misses = wrong.join(", ");
  return [gaveUp && t`Given up.`, timeouts && timeoutsText(timeouts), misses && t`Wrong guesses: ${misses}`]
    .filter(Boolean)
    .join(" ");
}

function ChooseToDelete({ owned, results, onDone }: OwnerFormProps): VNode {
  const players = byName(results.players);
  const [ids, setIds] = useState<string[]>([]);
  const chosen = players.filter(({ id }) => ids.includes(id));
  const names = chosen.map(playerCalled).join(", ");
  const toggle = (id: string): void =>
    setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
  const remove = async (): Promise<Reply<object>> => {
    for (const { id } of chosen) {
      const reply = await challenges.deletePlayer(owned, id);
      if (!reply.ok) return reply;
    }
    return { ok: true };
  };
  return (
    <>
      <div class="to-delete">
        {players.map((player) => (
          <label key={player.id}>
            <input type="checkbox" checked={ids.includes(player.id)} onChange={() => toggle(player.id)} />
            {playerCalled(player)}
          </label>
        ))}
      </div>
      {chosen.length === 0 ? (
        <small>{t`Tick the players to delete.`}</small>
      ) : (
        <ConfirmRequest
          kind="quiet"
          title={plural({ count: chosen.length }, { one: "Delete # player", other: "Delete # players" })}
          detail={t`The names and results of ${names} will be gone for good. They can start again with the same link.`}
          yes={t`Yes, delete`}
          no={t`No, go back`}
          request={remove}
          onDone={onDone}
        />
      )}
    </>
  );
}
