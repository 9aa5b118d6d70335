import { expect } from "@playwright/test";
import { nanoid } from "nanoid";
import { VISITOR_HEADER } from "../../shared/protocol/http.ts";
import { button, heading, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { fromHostBar, startGroup } from "./support/group-tour.ts";

test.use({ serverOptions: { rateScale: 0.1 } });

test("a teacher's links let the class in while a pupil floods wrong codes", async ({
  page: teacher,
  visitor,
  server,
}) => {
  const guess = async () =>
    (await fetch(`${server.url}/api/passes/AAAAAA`, { headers: { [VISITOR_HEADER]: nanoid() } })).status;
  while ((await guess()) === 404);
  // The limit refills, so the pupil keeps it spent.
  const flood = setInterval(() => guess().catch(() => {}), 50);
  const linkNamed = async (name) => {
    const field = teacher.getByRole("textbox", { name });
    await expect(field).toHaveValue(/\?pass=/);
    return field.inputValue();
  };
  try {
    const code = await startGroup(teacher, server.url, /^Winner stays on/);
    const pupil = await visitor();
    await pupil.goto(await linkNamed("Invite link"));
    await expect(pupil.getByLabel("Your name")).toBeVisible();
    await fromHostBar(teacher, "Big screen");
    const [screen] = await Promise.all([
      teacher.context().waitForEvent("page"),
      teacher.getByRole("link", { name: "Open it in a new tab" }).click(),
    ]);
    await expect(screen.locator(".room-code")).toContainText(code);

    await teacher.goto(`${server.url}/lists`);
    await teacher.getByLabel("Words, one on each line").fill("listen\nsilent");
    await button(teacher, "Read the list").click();
    await button(teacher, "Set a challenge").click();
    await teacher.getByLabel("Title that players see").fill("Week 3");
    await button(teacher, "Get the code").click();
    await pupil.goto(await linkNamed("Link to the challenge"));
    await expect(heading(pupil, "Week 3")).toBeVisible();
    await pupil.getByLabel("Your name").fill("Ben");
    await button(pupil, "Start").click();
    await expect(stage(pupil)).toBeVisible();
  } finally {
    clearInterval(flood);
  }
});
