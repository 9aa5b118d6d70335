import type { VNode } from "preact";
import type { Tells } from "../../../../shared/games/rps/tells.ts";
import { THROWS } from "../../../../shared/games/rps/throws.ts";
import { tellSentence } from "../../../terminal/games/rps/tells.ts";
import "./tells-chart.css";

export function TellsChart({ tells }: { tells: Tells }): VNode {
  const { rock, paper, scissors } = tells.thrown;
  return (
    <section class="card stack tells">
      <h2>Your tells</h2>
      <p>{tellSentence(tells)}</p>
      <table>
        <caption>All throws</caption>
        <tbody>
          {THROWS.map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                <i style={{ "--share": tells.thrown[name] / Math.max(1, rock + paper + scissors) }} />
                {tells.thrown[name]}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
