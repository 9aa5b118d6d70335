import { type Logger, pino } from "pino";
import { z } from "zod";

/** @internal */
export type Log = Pick<Logger, "info" | "warn" | "error">;

export const LOG_LEVELS = ["info", "warn", "error", "silent"] as const;

const QUIET_MS = 5_000;
const lineSchema = z.looseObject({ level: z.string(), time: z.string(), msg: z.string() });

/** Logs to standard error: JSON lines, or plain ones on a terminal. @internal */
export function createLog(level: (typeof LOG_LEVELS)[number]): Log {
  const lastLoggedAt = new Map<unknown, number>();
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // An error's other fields may hold a secret: Redis's carry the whole command.
      serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : typeof error) },
      hooks: {
        // In an outage every request fails the same way, and one line every few seconds says so.
        logMethod(args, write) {
          const [message, now] = [args.at(-1), performance.now()];
          if (now - (lastLoggedAt.get(message) ?? -Infinity) < QUIET_MS) return;
          lastLoggedAt.set(message, now);
          write.apply(this, args);
        },
      },
    },
    // Unlike a bare stream, the console survives a closed pipe or a full disk.
    { write: (line) => console.error("%s", process.stderr.isTTY ? readable(line) : line.trimEnd()) },
  );
}

function readable(line: string): string {
  const { level, time, msg, ...fields } = lineSchema.parse(JSON.parse(line));
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  return `${new Date(time).toTimeString().slice(0, 8)} ${level.toUpperCase().padEnd(5)} ${msg}${details.join("")}`;
}
