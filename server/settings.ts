import { z } from "zod";
import { Failure } from "../shared/failure.ts";
import { LANGUAGES } from "../shared/languages.ts";
import { wholeNumber } from "../shared/schemas.ts";
import { LOG_LEVELS } from "./log.ts";

const port = wholeNumber(0, 65_535);
const text = z.string().min(1, "must not be empty");

const publicUrl = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://games.example.org" })
  .transform((url) => new URL(url))
  .refine(
    (url) => url.href === `${url.origin}/`,
    "must have no path, since Parlour needs a host name of its own",
  )
  .transform((url) => url.origin);

const settingsSchema = z.object({
  port: port.default(3_000),
  host: text.default("127.0.0.1"),
  dataDir: text.default(".parlour"),
  redisUrl: z
    .url({ protocol: /^rediss?$/, error: "must be an address such as redis://127.0.0.1:6379" })
    .optional(),
  words: z.array(text).default([]),
  /** The language of any of those lists that is not Unicode. */
  language: z.enum(LANGUAGES, `must be one of ${LANGUAGES.join(", ")}`).optional(),
  publicUrl: publicUrl.optional(),
  tunnel: z.boolean().default(false),
  /** False is `--no-public`. */
  public: z.boolean().default(true),
  /** False is `--no-push`. */
  push: z.boolean().default(true),
  pushOrigin: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://push.example.org" })
    .transform((url) => new URL(url).origin)
    .optional(),
  trustProxy: wholeNumber(0, 10).default(0),
  botDelay: wholeNumber(0, 600_000).optional(),
  rateScale: z.number("must be a number above 0").positive("must be a number above 0").default(1),
  maxRooms: wholeNumber(1, 1_000_000_000).default(1_000_000),
  /** False is `--no-fsync`. */
  fsync: z.boolean().default(true),
  unsafeRedis: z.boolean().default(false),
  metricsPort: port.optional(),
  metricsHost: text.default("127.0.0.1"),
  logLevel: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
});

/** The flags of `parlour serve`, in camel case, with the same defaults. */
export interface ServerOptions extends z.input<typeof settingsSchema> {}

export type Settings = z.output<typeof settingsSchema>;

export function readSettings(options: unknown): Settings {
  const result = settingsSchema.safeParse(options);
  if (result.data?.tunnel && result.data.publicUrl)
    throw new Failure("--tunnel finds its own address, so leave out --public-url.");
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const flag = String(issue?.path[0]).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  throw new Failure(`--${flag} ${issue?.message.startsWith("must") ? issue.message : "is not valid"}.`);
}
