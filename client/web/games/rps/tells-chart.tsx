import type { VNode } from "preact";
import type { Tells } from "../../../../shared/games/rps/tells.ts";
import "./tells-chart.css";

export function TellsChart({ tells }: { tells: Tells }): VNode {
  const groups = tells.groups.filter(({ total }) => total > 0);
  return (
    <section class="card stack tells">
      <h2>Your tells</h2>
      <p>{tells.sentence}</p>
      {groups.map(({ title, total, bars }) => (
        <table key={title}>
          <caption>{title}</caption>
          <tbody>
            {bars.map(({ label, count, telling }) => (
              <tr key={label} data-telling={telling}>
                <th scope="row">{label}</th>
                <td>
                  <i style={{ "--share": count / total }} />
                  {count}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      {groups.length > 0 && <small>The upright line marks a third, which is what chance would give.</small>}
    </section>
  );
}
