import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { RpsRound } from "../../../../shared/games/rps/state.ts";
import { type Tell, type Tells, tellsOf } from "../../../../shared/games/rps/tells.ts";
import { THROWS } from "../../../../shared/games/rps/throws.ts";
import type { PastRound } from "../../../../shared/protocol/views.ts";
import type { Seat } from "../../../../shared/seat.ts";
import { throwName } from "./wording.ts";
import "./record.css";

/** What a player gives away, over every match in this room. */
export function Habits({ rounds, seat }: { rounds: PastRound<RpsRound>[]; seat: Seat }): VNode {
  const { thrown, tell } = tellsOf(rounds, seat);
  const most = Math.max(...Object.values(thrown));
  return (
    <section class="card stack habits">
      <h2>{t`Do you have a habit?`}</h2>
      <p>{verdictOn(tell)}</p>
      {most > 0 && (
        <table>
          <caption>{t`What you have thrown`}</caption>
          <tbody>
            {THROWS.map((name) => (
              <tr key={name}>
                <th scope="row">{throwName(name)}</th>
                <td>
                  <i style={{ "--share": thrown[name] / most }} />
                  {thrown[name]}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function verdictOn(tell: Tells["tell"]): string {
  if (tell === "too soon") return t`It's too soon to tell. All your matches here count, so play some more.`;
  return tell === "none" ? t`No habit shows in your matches here.` : habitOf(tell);
}

function habitOf(tell: Tell): string {
  const { count, total } = tell;
  switch (tell.kind) {
    case "favours":
      return {
        rock: t`In your matches here, you picked rock ${count} times out of ${total}.`,
        paper: t`In your matches here, you picked paper ${count} times out of ${total}.`,
        scissors: t`In your matches here, you picked scissors ${count} times out of ${total}.`,
      }[tell.throw];
    case "avoids":
      return {
        rock: t`In your matches here, you stayed away from rock ${count} times out of ${total}.`,
        paper: t`In your matches here, you stayed away from paper ${count} times out of ${total}.`,
        scissors: t`In your matches here, you stayed away from scissors ${count} times out of ${total}.`,
      }[tell.throw];
    case "cycles":
      return {
        forwards: t`In your matches here, you liked to go round in order: rock, paper, scissors.`,
        backwards: t`In your matches here, you liked to go round in order: rock, scissors, paper.`,
      }[tell.direction];
    case "repeats":
      return {
        any: t`In your matches here, you liked to pick the same thing twice in a row.`,
        win: t`In your matches here, you liked to pick the same thing again after winning a round.`,
        loss: t`In your matches here, you liked to pick the same thing again after losing a round.`,
        draw: t`In your matches here, you liked to pick the same thing again after a draw.`,
      }[tell.after];
    case "switches":
      return {
        any: t`In your matches here, you liked to pick something new every round.`,
        win: t`In your matches here, you liked to pick something new after winning a round.`,
        loss: t`In your matches here, you liked to pick something new after losing a round.`,
        draw: t`In your matches here, you liked to pick something new after a draw.`,
      }[tell.after];
    case "alternates":
      return t`In your matches here, you liked to go back and forth between two throws.`;
    case "copies":
      return t`In your matches here, you liked to copy what the other player had just picked.`;
    case "counters":
      return t`In your matches here, you liked to pick what would have won the round before.`;
  }
}
