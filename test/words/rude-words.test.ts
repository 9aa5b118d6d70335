import { expect, test } from "vitest";
import { isPolite, isRude, spellsRudeWord } from "../../server/manners/rude-words.ts";
import { newRoomCode } from "../../server/secrets.ts";
import { CODE_ALPHABET } from "../../shared/protocol/identifiers.ts";

const each = (text) => text.split(/,\s+/);

test.each([
  ["en", "shit, FUCKED, cunts, wanker, dyke, retard, kike, gook, wetbacks, spics, coon, midget, blow job"],
  ["es", "mierda, coño, cabrones, maricón, maricon, putas, gilipollas, pendeja, joder, sudaca"],
  [
    "fr",
    "merde, enculé, encule, connards, salope, bougnoule, pédé, nique, pique-nique ta merde, bite, trou du cul",
  ],
  ["de", "Arschloch, Scheiße, scheisse, Fotzen, Hurensohn, Kanake, Neger, Schwuchtel, Wichser"],
  ["ru", "shit"],
])("in %s, these are rude: %s", (language, words) => {
  expect(each(words).filter((word) => !isRude(word, language))).toEqual([]);
});

test.each([
  [
    "en",
    "cockpit, cumin, Scunthorpe, assess, spices, analysis, kumquat, welfare, bite, con, pine, queue, Maine Coon",
  ],
  ["es", "cono, negro, con, leche, martillo, concha, cuchara, rape, computadora, trío"],
  [
    "fr",
    "retard, râpe, mettre, envoyer, melon, queue, conte, culotte, cocktail, Pique-nique, Pays-Bas, cul-de-sac",
  ],
  ["de", "dick, bitte, Ass, Pute, Marsch, Barsch, Vögeln, Analyse"],
])("in %s, these are not: %s", (language, words) => {
  expect(each(words).filter((word) => isRude(word, language))).toEqual([]);
});

test("ordinary names are kept, from any language", () => {
  const names =
    each(`Anushka, Dickson, Mr.Lee, Dr.Who, J.Smith, Ana L., Peter, Concha, Hancock, Cassandra, Nazir,
    Yoshito, Fukuda, Titus, Scunthorpe FC, König Gerd, Bite Size, Gato Negro, Moby Dick, Café con leche, Bitte,
    Zoë, Sam2012, Player 1, R2D2, Иван, Νίκος, 小明, 👩‍👩‍👧, Nguyen Ho`);
  expect(names.filter((name) => !isPolite(name))).toEqual([]);
});

test("a real name is kept though a list has it, or a dot joins its parts", () => {
  const names =
    each(`Cummings, Van Dyke, Dick, Dick Van Dyke, dick, Lolita, Lolita99, MaryCummings, Willie, Moses, Peters,
    Jackson Pollock, Chacón, Mộng Lan, Mary.Ann, mary.ann, john.smith, Mary.Jo, Anna.Green, Jean.Luc.Picard`);
  expect(names.filter((name) => !isPolite(name))).toEqual([]);
});

test("a real name is refused when it is disguised or made into an insult", () => {
  const names = each(
    "D1ck, Dïck, Mong, d i c k, Diiiick, Big Dick, BigDick, Dick Head, suck my dick, Dyke, Dick Shit, Van Dyke slut",
  );
  expect(names.filter(isPolite)).toEqual([]);
});

test("a rude name is seen through its disguise, in any language", () => {
  const names =
    each(`sh1t head, sh\u200bit, s\u00adhit, ｓｈｉｔ, 𝐬𝐡𝐢𝐭, s h i t, s.h.i.t, shiiiit, $hit, shït, sh\u0456t,
    BigShit, shit99, shit!, xXfuckyouXx, n1gger, asssss, Negro, Hurensohn, hijo de puta, Connard, 🖕`);
  expect(names.filter(isPolite)).toEqual([]);
});

test("a name cannot lead a stranger elsewhere", () => {
  const names = each(
    "evil.example, Evil.Com, Bit.Ly, evil.xyz, evil.shop now, evil.jo, www.evil, зло.рф, evil。com, t.me, mr.com, Mr.evil.com, ｅｖｉｌ．ｃｏｍ, evil\u200b.com, @ada, 555 123 4567",
  );
  expect(names.filter(isPolite)).toEqual([]);
});

test("a code is rude by its consonants, or with digits for letters", () => {
  expect(each("7GPNGR, Q9YF4G, FCK349, KKK7PD, CVN7QJ, XR4P3D, M3RD3J").filter(spellsRudeWord)).toHaveLength(
    7,
  );
  expect(each("K7QM3X, HJPQWD").filter(spellsRudeWord)).toEqual([]);
});

test("no new code is rude, and new codes still use the whole alphabet", () => {
  const codes = Array.from({ length: 3_000 }, newRoomCode);
  expect(codes.filter((code) => /NGR|FG7|F4G|FCK|KKK/.test(code))).toEqual([]);
  expect(new Set(codes.join(""))).toEqual(new Set(CODE_ALPHABET));
});
