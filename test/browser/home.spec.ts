import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";

test("the page has the manifest and icons that a home screen needs", async ({ page, server }) => {
  await page.goto(server.url);
  const fileOf = (path) => page.request.get(server.url + path);
  const linked = (rel) => page.locator(`link[rel=${rel}]`).getAttribute("href");
  const manifest = await (await fileOf(await linked("manifest"))).json();
  expect(manifest).toMatchObject({ name: "Parlour", start_url: "/", display: "standalone" });
  const icons = [...manifest.icons, { src: await linked("apple-touch-icon"), sizes: "180x180" }];
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const png = await (await fileOf(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});
