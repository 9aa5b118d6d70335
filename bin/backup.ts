import { Command } from "commander";
import { dataDirFlag } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the rooms into a new data folder, while the server runs or not")
    .argument("<folder>", "where the copy goes")
    .addOption(dataDirFlag())
    .action(async (folder: string, { dataDir }: { dataDir: string }) => {
      const { backUp } = await import("../server/store/sqlite/backup.ts");
      backUp(dataDir, folder);
      console.log(`The rooms are backed up. To restore them, run: parlour serve --data-dir ${folder}`);
    });
}
