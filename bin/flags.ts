import { Option } from "commander";

/** A flag that can also be set in the environment: `--data-dir` as PARLOUR_DATA_DIR. */
export function flag(usage: string, meaning: string): Option {
  const option = new Option(usage, meaning);
  const variable = `PARLOUR_${option.name().replaceAll("-", "_").toUpperCase()}`;
  // Commander takes any value as "on", even an empty one.
  const off = option.required ? /^$/ : /^(|0|false|no|off)$/i;
  if (off.test(process.env[variable] ?? "")) delete process.env[variable];
  return option.env(variable);
}

/** Text that is no number becomes NaN, which the settings refuse by the flag's name. */
export function toNumber(text: string): number {
  return text.trim() === "" ? Number.NaN : Number(text);
}

export function dataDirFlag(): Option {
  return flag("--data-dir <folder>", "where SQLite keeps the rooms").default(".parlour");
}

export function unsafeRedisFlag(): Option {
  return flag("--unsafe-redis", "accept a Redis whose settings can lose confirmed moves");
}
