// Detectors made for prose go wrong on a few short words, so each code page is tried in turn, and the one
// that spells the most words in a single language's alphabet wins.

interface CodePage {
  label: string;
  name: string;
  /** For each language, its letters beyond ASCII. */
  alphabets: string[];
  /** For a script other than Latin: its commonest letters, which tell it from another code page's nonsense. */
  commonest?: string;
}

const WESTERN = ["àâæçéèêëîïôœùûü", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäæéöø", "áæðéíóöúýþ"];
const CENTRAL = ["ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľĺňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"];
const CYRILLIC = { alphabets: ["абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюяђјљњћџў"], commonest: "оеаинтсрвлк" };
const GREEK = { alphabets: ["αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"], commonest: "αοιετσςνηρκάέίό" };

const USUAL: CodePage = {
  label: "windows-1252",
  name: "Windows-1252 (Western European)",
  alphabets: WESTERN,
};

/** Of two that read equally well, the earlier wins. */
const OTHERS: CodePage[] = [
  { label: "windows-1250", name: "Windows-1250 (Central European)", alphabets: CENTRAL },
  { label: "iso-8859-2", name: "ISO 8859-2 (Central European)", alphabets: CENTRAL },
  { label: "windows-1254", name: "Windows-1254 (Turkish)", alphabets: ["âçğıİöşü"] },
  { label: "windows-1251", name: "Windows-1251 (Cyrillic)", ...CYRILLIC },
  { label: "windows-1253", name: "Windows-1253 (Greek)", ...GREEK },
  { label: "koi8-u", name: "KOI8 (Cyrillic)", ...CYRILLIC },
  { label: "ibm866", name: "DOS 866 (Cyrillic)", ...CYRILLIC },
  { label: "macintosh", name: "Mac Roman", alphabets: WESTERN },
];

const SAMPLE_BYTES = 4_096;
const TYPOGRAPHY = /(?<=\p{L})’|(?<!\p{L})[‘“«„¿¡•]|[”»…°](?!\p{L})|[–—\u00a0]/gu;
const USUAL_CASE = /^(\p{Lu}?\p{Ll}*|\p{Lu}+)$/u;

/** Text in the one-byte encoding that reads best, and the name of that encoding. */
export function decodeCodePage(bytes: Uint8Array): { text: string; name: string } {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(Math.max(0, start - 1), start + SAMPLE_BYTES);
  let best = { page: USUAL, score: scoreOf(USUAL, sample) };
  for (const page of OTHERS) {
    const score = scoreOf(page, sample);
    if (score > best.score) best = { page, score };
  }
  return { text: decodeAs(best.page, bytes), name: best.page.name };
}

function decodeAs({ label }: CodePage, bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses œ, š and curly quotes.
  return new TextDecoder(label).decode(bytes, { stream: true });
}

/** About one point for each character beyond ASCII that makes sense where it stands. */
function scoreOf(page: CodePage, sample: Uint8Array): number {
  const text = decodeAs(page, sample);
  const words = (text.match(/\p{L}+/gu) ?? []).filter(
    (word) => USUAL_CASE.test(word) && /[a-z]/i.test(word) === (page.commonest === undefined),
  );
  const spellings = words.map((word) => word.match(/\P{ASCII}/gu) ?? []);
  const scores = page.alphabets.map((alphabet) => {
    const known = alphabet + alphabet.toUpperCase();
    const letters = spellings.filter((word) => word.every((letter) => known.includes(letter))).flat();
    return letters.length + letters.filter((letter) => page.commonest?.includes(letter.toLowerCase())).length;
  });
  return Math.max(...scores) + (text.match(TYPOGRAPHY)?.length ?? 0);
}
