import type { Screen } from "./screen.ts";
import { toned } from "./text.ts";

export interface Choice {
  /** It can be typed in place of the number. */
  name: string;
  title: string;
}

/** Asks until one of the choices is picked. Enter alone picks the usual one, or else the first. */
export async function choose<Each extends Choice>(
  screen: Screen,
  heading: string,
  choices: Each[],
  usual?: string,
): Promise<Each> {
  screen.say(toned("strong", heading), ...choices.map(({ title }, index) => `  ${index + 1}. ${title}`));
  const usualNumber = String(choices.findIndex(({ name }) => name === usual) + 1 || 1);
  for (;;) {
    const line = await screen.ask({ text: `Choose 1-${choices.length}, or q to quit [${usualNumber}]: ` });
    const answer = line?.trim().toLowerCase() || usualNumber;
    if (/^(q|\/?quit)$/.test(answer)) screen.stop();
    const choice = choices.find(({ name, title }, index) =>
      [String(index + 1), name.toLowerCase(), title.toLowerCase()].includes(answer),
    );
    if (choice) {
      screen.say("");
      return choice;
    }
  }
}
