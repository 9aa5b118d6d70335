export interface Estimate {
  mean: number;
  error: number;
}

/** A total over some number of tries that are not independent of each other, such as the throws of one game. */
export interface Cluster {
  total: number;
  tries: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The mean per try, with a standard error that treats only the clusters as independent. */
export function perTry(clusters: Cluster[]): Estimate {
  const tries = sum(clusters.map((cluster) => cluster.tries));
  const mean = sum(clusters.map((cluster) => cluster.total)) / tries;
  const squares = sum(clusters.map((cluster) => (cluster.total - mean * cluster.tries) ** 2));
  return { mean, error: Math.sqrt((squares * clusters.length) / (clusters.length - 1)) / tries };
}

export function meanOf(values: (number | boolean)[]): Estimate {
  return perTry(values.map((value) => ({ total: Number(value), tries: 1 })));
}

export function times<T>(count: number, run: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => run(index));
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}

export function row(label: string, ...cells: string[]): void {
  console.log(`  ${label.padEnd(44)}${cells.map((cell) => cell.padStart(18)).join("")}`);
}

/** An estimate and its standard error, which a single sample does not have. */
export function shown({ mean, error }: Estimate, digits: number, scale = 1): string {
  return `${(scale * mean).toFixed(digits)} ± ${Number.isFinite(error) ? (scale * error).toFixed(digits) : "?"}`;
}

export function percent(outcomes: boolean[]): string {
  return `${shown(meanOf(outcomes), 1, 100)}%`;
}
