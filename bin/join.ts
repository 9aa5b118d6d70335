import { Command } from "commander";
import { nameFlag, withScreen } from "./screen.ts";

const EXAMPLES = `
Examples:
  parlour join http://192.168.1.20:3000/r/K7QM3X --name Ada

If you are cut off, run the same command again to get your seat back.`;

export function joinCommand(): Command {
  return new Command("join")
    .description("take a seat in a room, from the terminal")
    .argument("<link>", "an invite, or a private link that carries your seat")
    .addOption(nameFlag())
    .addHelpText("after", EXAMPLES)
    .action(async (link: string, { name }: { name?: string }) => {
      const { join } = await import("../client/terminal/online.ts");
      await withScreen((screen) => join(screen, link, name));
    });
}
