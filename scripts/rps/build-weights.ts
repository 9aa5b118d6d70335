// Fits the hard bot's idea of how people play to files of recorded games, and rewrites its weights.
import { writeFileSync } from "node:fs";
import { program } from "commander";
import { packagePath } from "../../server/package.ts";
import { fitWeights } from "./fit.ts";
import { readGames } from "./recorded-games.ts";

const PER_LINE = 12;

const files = program.argument("<files...>", "recorded games, one a line: rpps srrp").parse().args;
const weights = fitWeights(files.flatMap(readGames));
const lines = Array.from({ length: Math.ceil(weights.length / PER_LINE) }, (_, line) =>
  weights.slice(line * PER_LINE, (line + 1) * PER_LINE).join(", "),
);

writeFileSync(
  packagePath("shared/games/rps/bot/weights.ts"),
  `// Written by \`npm run build:rps-weights\`. NOTICE.md credits the games that they were fitted to.

/** How much each clue in people.ts counts. */
// biome-ignore format: laid out by the script
export const WEIGHTS: readonly number[] = [
  ${lines.join(",\n  ")},
];
`,
);
