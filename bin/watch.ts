import { Command } from "commander";
import { withScreen } from "./screen.ts";

const EXAMPLES = `
Examples:
  parlour watch http://192.168.1.20:3000/r/K7QM3X`;

export function watchCommand(): Command {
  return new Command("watch")
    .description("watch a room, from the terminal")
    .argument("<link>", "any link to the room")
    .addHelpText("after", EXAMPLES)
    .action(async (link: string) => {
      const { watch } = await import("../client/terminal/online.ts");
      await withScreen((screen) => watch(screen, link));
    });
}
