import { plural, select, selectOrdinal, t } from "@lingui/core/macro";
import { expect, test } from "vitest";
import { sentence } from "../../client/web/ui/language.ts";
import { faultsIn } from "../../scripts/messages/faults.ts";

test("English is parsed by the build, with its plurals and choices", () => {
  const name = "Ada {1}";
  const words = (count) => t`${name} has ${plural(count, { one: "# word", other: "# words" })}`;
  expect([words(1), words(1200)]).toEqual(["Ada {1} has 1 word", "Ada {1} has 1,200 words"]);
  expect(select(name, { Ben: "him", other: "someone" })).toBe("someone");
  expect(t`It's ${name}'s turn`).toBe("It's Ada {1}'s turn");
  const place = (count) => selectOrdinal(count, { 1: "Next", one: "#st", two: "#nd", other: "#th" });
  expect([1, 2, 11, 21].map(place)).toEqual(["Next", "2nd", "11th", "21st"]);
});

test("a name stays as it was typed", () => {
  for (const name of ["\\u202e\\x41", "#", "$&"])
    expect(plural(2, { one: `${name} has #`, other: `${name} has #` })).toBe(`${name} has 2`);
});

test.each([
  ["{name}: {count, plural, =0 {nada} one {una} other {#}}", undefined],
  ["", "has no translation"],
  ["{count, plural, one {una} other {#}}", "has lost {name}"],
  ["{nombre}: {count, plural, one {una} other {#}}", "has a stray {nombre}"],
  ["{name}: {count, plural, other {#}}", 'needs the form "one"'],
  ["{name}: {count, plural, one {una} other {#}", "is malformed"],
  ["{name}: {count, number}", "is malformed"],
])("the check of the translation %j says: %s", (translation, fault) => {
  const source = { id: { message: "{name}: {count, plural, one {# word} other {# words}}" } };
  expect(faultsIn({ id: { translation } }, source, "es")).toEqual(
    fault ? [expect.stringContaining(fault)] : [],
  );
});

test("the check finds a message that is new, and one that is no longer used", () => {
  expect(faultsIn({ a: { message: "Bye", translation: "Adiós" } }, { b: { message: "Hi" } }, "es")).toEqual([
    'es.po: "Bye" is not used.',
    'es.po: "Hi" has no translation.',
  ]);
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
