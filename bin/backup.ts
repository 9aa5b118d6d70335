import { Command, InvalidArgumentError } from "commander";
import type { Losses } from "../server/store/sqlite/salvage.ts";
import { Failure } from "../shared/failure.ts";
import { dataDirFlag, flag, unsafeRedisFlag } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy all that SQLite holds into a new folder, while the server runs or not")
    .argument("<folder>", "where the copy goes")
    .option("--keep <count>", "write a dated folder inside that one, and keep this many", toCount)
    .addOption(dataDirFlag())
    .action(backup);
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("load a backup into the data folder, or into an empty Redis, with the server stopped")
    .argument("<folder>", "a backup")
    .addOption(dataDirFlag())
    .addOption(flag("--redis-url <url>", "load it into this Redis or Valkey"))
    .addOption(unsafeRedisFlag())
    .action(restore);
}

async function backup(
  folder: string,
  { dataDir, keep }: { dataDir: string; keep?: number },
  command: Command,
): Promise<void> {
  if (process.env.PARLOUR_REDIS_URL && command.getOptionValueSource("dataDir") !== "cli") {
    throw new Failure(
      "PARLOUR_REDIS_URL is set, so back up Redis with redis-cli --rdb, or give --data-dir to copy SQLite.",
    );
  }
  const { backUp, backUpAndPrune } = await import("../server/store/sqlite/backup.ts");
  const copy =
    keep === undefined ? { folder, losses: backUp(dataDir, folder) } : backUpAndPrune(dataDir, folder, keep);
  reportDamage(dataDir, copy.losses);
  console.log(`The rooms are backed up. To restore them, run: parlour restore ${copy.folder}`);
}

async function restore(
  folder: string,
  { dataDir, redisUrl, unsafeRedis }: { dataDir: string; redisUrl?: string; unsafeRedis?: boolean },
): Promise<void> {
  const { restoreToFolder, restoreToRedis } = await import("../server/store/restore.ts");
  const { rooms, losses, replaced } = redisUrl
    ? await restoreToRedis(folder, redisUrl, unsafeRedis)
    : await restoreToFolder(folder, dataDir);
  reportDamage(folder, losses);
  console.log(`${folder} is restored into ${redisUrl ? "Redis" : dataDir}. Rooms: ${rooms}.`);
  if (replaced) console.log(`What was there before is now the backup ${replaced}`);
}

function reportDamage(folder: string, losses: Losses | undefined): void {
  if (!losses) return;
  const counts = Object.entries(losses).map(([table, count]) => `${table}: ${count}`);
  console.error(
    `${folder} is damaged, so the copy has what could be read. Lost: ${counts.join(", ") || "nothing"}.`,
  );
}

function toCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number, at least 1.");
  return Number(text);
}
