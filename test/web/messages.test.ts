import { i18n } from "@lingui/core";
import { msg, plural, select, t } from "@lingui/core/macro";
import { expect, test } from "vitest";
import "../../client/web/app/language.ts";
import { sentence } from "../../client/web/ui/sentence.ts";

test("English is parsed by the build, with its plurals and choices", () => {
  const name = "Ada {1}";
  const words = (count) => t`${name} has ${plural(count, { one: "# word", other: "# words" })}`;
  expect([words(1), words(1200)]).toEqual(["Ada {1} has 1 word", "Ada {1} has 1,200 words"]);
  expect(select(name, { Ben: "him", other: "someone" })).toBe("someone");
  expect(msg`It's ${name}'s turn`.message).toEqual(["It's ", ["name"], "'s turn"]);
  expect(i18n._(msg`Hello`)).toBe("Hello");
});

test("elements take their places in a sentence, in any order", () => {
  const [ada, ben] = [{ type: "b" }, { type: "i" }];
  expect(sentence({ ada, ben }, ({ ada, ben }) => t`${ben} plays ${ada}.`)).toEqual([
    "",
    ben,
    " plays ",
    ada,
    ".",
  ]);
});
