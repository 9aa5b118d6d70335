import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGE = "client/web";

// The linter holds the order of the layers. This holds the folders within them too.
test("no two of the page's folders import each other", () => {
  const imports = new Set();
  for (const file of readdirSync(PAGE, { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    const from = dirname(file);
    for (const [, path] of readFileSync(join(PAGE, file), "utf8").matchAll(/"(\.\.?\/[^"]+)"/g)) {
      const to = dirname(join(from, path));
      if (to !== from) imports.add(`${from} > ${to}`);
    }
  }
  expect(imports).toContain("room > session");
  expect([...imports].filter((pair) => imports.has(pair.split(" > ").reverse().join(" > ")))).toEqual([]);
});
