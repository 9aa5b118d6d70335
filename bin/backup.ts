import { Command } from "commander";
import { dataDirFlag } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the rooms into a new data folder, while the server runs or not")
    .argument("<folder>", "where the copy goes")
    .addOption(dataDirFlag())
    .action(async (folder: string, { dataDir }: { dataDir: string }) => {
      const { backUp } = await import("../server/store/sqlite/backup.ts");
      const losses = backUp(dataDir, folder);
      if (losses) {
        const counts = Object.entries(losses).map(([table, count]) => `${table}: ${count}`);
        console.error(
          `${dataDir} is damaged, so the copy has what could be read. Lost: ${counts.join(", ") || "nothing"}.`,
        );
      }
      console.log(`The rooms are backed up. To restore them, run: parlour serve --data-dir ${folder}`);
    });
}
