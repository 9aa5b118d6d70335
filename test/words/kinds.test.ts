// Each case is a file, the entries that it must give as "word=hint", and whether the reader may ask.

import { describe, expect, it } from "vitest";
import { read } from "./support.ts";
import { workbook } from "./workbook.ts";

const [SURE, ASKS] = [undefined, true];
const anki = (notes, headers = "") => `#separator:tab\n#html:true\n${headers}${notes}`;

const KINDS = {
  titles: [
    ["Farm animals\nCow\nPig\nHen\nGoat", "Cow|Pig|Hen|Goat", ASKS],
    [
      "Weather\n\nfog: low cloud\nhail: balls of ice\ngale: strong wind",
      "fog=low cloud|hail=balls of ice|gale=strong wind",
      SURE,
    ],
    ["Weather\nfog: low cloud\nhail: balls of ice", "fog=low cloud|hail=balls of ice", ASKS],
    [
      "Weather\nFog: Low cloud\nHail: Balls of ice",
      "Fog=Low cloud|Hail=Balls of ice",
      SURE,
      { header: true },
    ],
    ["Weather,\nfog,low cloud\nhail,balls of ice", "fog=low cloud|hail=balls of ice", SURE, { header: true }],
    [
      "Weather\nfog\tlow cloud\nhail\tballs of ice",
      "fog=low cloud|hail=balls of ice",
      SURE,
      { header: true },
    ],
    [
      "Week 9 weather\nfog - low cloud\nhail - balls of ice",
      "fog=low cloud|hail=balls of ice",
      SURE,
      { header: true },
    ],
    ["Year 5 Science\nWord\nmagnet\nforce\nfriction", "magnet|force|friction", SURE],
    ["Science\nWords\nMagnet\nForce\nFriction", "Magnet|Force|Friction", SURE, { header: true }],
    ["Mrs Lee's History Group\nWord\nCastle\nMoat\nKeep", "Castle|Moat|Keep", SURE, { header: true }],
    ["Spring Half Term Homework\nMagnet\nForce\nFriction", "Magnet|Force|Friction", SURE],
    ["Sea Creatures\nOtter\nWhale\nShark\nSquid", "Otter|Whale|Shark|Squid", ASKS],
    ["Name: ______\nDate: ______\n\n1. magnet\n2. force\n3. friction", "magnet|force|friction", SURE],
    ["magnet\nforce\nfriction\npole\n\nPlease learn these by Friday!", "magnet|force|friction|pole", SURE],
    [
      "magnet\nforce\nlearn the rest for next week\nfriction\npole",
      "magnet|force|learn the rest for next week|friction|pole",
      ASKS,
    ],
    [workbook({ A: [["Summer Term Reading"], ["magnet"], ["force"], ["pole"]] }), "magnet|force|pole", SURE],
    [
      workbook({ A: [["Forces"], [], ["", "magnet", "it pulls iron"], ["", "pole", "one end"]] }),
      "magnet=it pulls iron|pole=one end",
      SURE,
    ],
  ],
  "titles that are written as their words are": [
    ["Animals\nCat\nDog\nHorse", "Cat|Dog|Horse", ASKS],
    ["colours\nred\nblue\ngreen", "red|blue|green", ASKS],
    ["LANDFORMS\nVOLCANO\nGLACIER\nISLAND", "LANDFORMS|VOLCANO|GLACIER|ISLAND", ASKS],
    ["kitchen\nbowl\ncup\nfork\nknife\nplate\nspoon", "kitchen|bowl|cup|fork|knife|plate|spoon", ASKS],
    ["Space\nRocket\nComet\nOrbit", "Rocket|Comet|Orbit", ASKS, { title: "space" }],
    ["English\nDog\nCat\nHen", "English|Dog|Cat|Hen", ASKS],
    ["Animals\nCat\nDog\n\nColours\nRed\nBlue\nPink", "Cat|Dog|Red|Blue|Pink", ASKS],
    ["Space\nRocket\nComet\nOrbit", "Space|Rocket|Comet|Orbit", SURE],
    ["hard\nsoft\nrough\nsmooth", "hard|soft|rough|smooth", SURE],
    ["Grapes\nPear\nPlums\nFig", "Grapes|Pear|Plums|Fig", SURE],
  ],
  "hints with no sign": [
    ["oak n. 橡树\nto run v. 跑\nsea lion 海狮", "oak=n. 橡树|to run=v. 跑|sea lion=海狮", SURE],
    ["кот cat\nдом house", "кот=cat|дом=house", SURE],
    ["abate (v) - lessen\nbrisk /brɪsk/ quick", "abate=(v) - lessen|brisk=/brɪsk/ quick", SURE],
    ["map (chart) : carte (f)\nink : encre", "map (chart)=carte (f)|ink=encre", SURE],
    ["dog-perro\ncat-gato", "dog-perro|cat-gato", ASKS],
  ],
  "lines that explain the one above": [
    ["Fig\n  Star fruit\nPear\n Sea kale\nKiwi", "Fig|Star fruit|Pear|Sea kale|Kiwi", SURE],
    [
      "Oak:\n  has acorns, and lobes\nElm:\n  tall, and rare",
      "Oak=has acorns, and lobes|Elm=tall, and rare",
      SURE,
    ],
    ["oak\nA tall, old tree.\nelm\nA rare, tall tree.", "oak=A tall, old tree.|elm=A rare, tall tree.", ASKS],
    [
      "# Words\n## brisk\n- Meaning: quick\n## ample\n- Meaning: enough",
      "brisk=Meaning: quick|ample=Meaning: enough",
      ASKS,
    ],
    [
      "oak ~ tree\nwren ~ a very small bird\nelm ~ tree\npike ~ a very big fish",
      "oak=tree|wren=a very small bird|elm=tree|pike=a very big fish",
      SURE,
    ],
    [
      'oak,"It has:\n  acorns and lobes"\nelm,"It is:\n  tall and rare"',
      "oak=It has: acorns and lobes|elm=It is: tall and rare",
      SURE,
    ],
    ["oak,Fill the gap:\nelm,a tree\nash,a tree", "oak=Fill the gap:|elm=a tree|ash=a tree", SURE],
  ],
  sections: [
    [workbook({ A: [["# May"], ["Trees:"], ["oak"], ["elm"], ["Birds:"], ["wren"]] }), "oak|elm|wren", SURE],
    ["Category: Pets\ncat\ndog\nhen\nCategory: Crops\noat\nrye\nrice", "cat|dog|hen|oat|rye|rice", ASKS],
    [
      "Quiz:\n  Round: One:\n    Birds:\n      wren\n      crow\n  Round: Two:\n      oak\n      elm",
      "wren|crow|oak|elm",
      SURE,
    ],
    ["Theme: Trees:\noak\nelm\nTheme: Birds:\nwren\ncrow", "oak|elm|wren|crow", SURE],
    ["Trees\noak\nelm\nash\nBirds\nwren\ncrow\nrook", "oak|elm|ash|wren|crow|rook", ASKS],
    ["Week 1\noak\nelm\nWeek 2\nwren\ncrow", "oak|elm|wren|crow", SURE],
    ["1. Trees\n- oak\n- elm\n2. Birds\n- wren\n- crow", "oak|elm|wren|crow", SURE],
    ["Trees\n1. oak\n2. elm\nBirds\n1. wren\n2. crow", "oak|elm|wren|crow", SURE],
    [
      "Trees:\noak: has acorns\nelm: grows tall\nBirds:\nwren: very small\ncrow: all black",
      "oak=has acorns|elm=grows tall|wren=very small|crow=all black",
      SURE,
    ],
    [
      "1) Match them up\noak = a tree\nelm = a tall tree\n\n2) Now translate\nwren = a bird\ncrow = a black bird",
      "oak=a tree|elm=a tall tree|wren=a bird|crow=a black bird",
      SURE,
    ],
    [
      "Exercise 3\noak - a tree\nelm - a tall tree\nExercise 4\nwren - a bird\ncrow - a black bird",
      "oak=a tree|elm=a tall tree|wren=a bird|crow=a black bird",
      SURE,
    ],
    [
      "oak\nelm\nash\nyew\n\n1. wren\n2. crow\n3. rook\n4. owl\n5. jay",
      "oak|elm|ash|yew|wren|crow|rook|owl|jay",
      SURE,
    ],
    [
      "Monday,Tuesday,Friday\noak,wren,red\nelm,crow,blue",
      "oak|wren|red|elm|crow|blue",
      SURE,
      { header: true, wordColumn: "all" },
    ],
    ["Week 1,Week 2\noak,wren\nelm,crow", "oak|wren|elm|crow", ASKS],
    [
      "Trees: oak, elm, ash\nBirds: wren, crow, rook",
      "oak|elm|ash|wren|crow|rook",
      SURE,
      { wordColumn: "all" },
    ],
  ],
  "words that look like headings": [
    ["word,mot\nhouse,maison\ntree,arbre", "house=maison|tree=arbre", ASKS],
    ["spelling bee\nhive\nqueen\ndrone", "spelling bee|hive|queen|drone", SURE],
    ["word\nworse\nworship", "word|worse|worship", ASKS],
    [
      "meaning,what is meant\nverb,a doing word\nnoun,a naming word",
      "meaning=what is meant|verb=a doing word|noun=a naming word",
      SURE,
    ],
    [
      "clue: it helps a detective\nalibi: proof of being away",
      "clue=it helps a detective|alibi=proof of being away",
      SURE,
    ],
    ["english: inglés\nfrench: francés\ngreek: griego", "english=inglés|french=francés|greek=griego", SURE],
    ["ice cream\njelly\ncake\ntrifle", "ice cream|jelly|cake|trifle", SURE],
    ["Haus\nlaufen\nBaum\nschnell\nHund", "Haus|laufen|Baum|schnell|Hund", SURE],
    ["oak\n\nelm\n\nash\n\nyew", "oak|elm|ash|yew", SURE],
    ["oak\nelm\n\nash\n\nyew\nfir", "oak|elm|ash|yew|fir", SURE],
    [
      "volcano: a mountain that erupts\nglacier\ncoral reef",
      "volcano=a mountain that erupts|glacier|coral reef",
      SURE,
    ],
    [
      "Word,Hint\nOak,Tree\nsea lion,a big seal\nwren,a small bird\nelm,\nash,a tree",
      "Oak=Tree|sea lion=a big seal|wren=a small bird|elm|ash=a tree",
      SURE,
    ],
  ],
  "names of columns": [
    ["animal,legs\nelk,4\nemu,2\nant,6", "elk|emu|ant", SURE],
    ["1,elk,a deer\n2,emu,a bird\n3,ant,an insect", "elk=a deer|emu=a bird|ant=an insect", SURE],
    ["Word,Hint\nelk,a deer\n,\nemu,a bird\n\nant,an insect", "elk=a deer|emu=a bird|ant=an insect", SURE],
    ["Word,Count\nelk,4\nemu,2\nTotal,6", "elk|emu", ASKS],
    ["french: german\nchien: Hund\nchat: Katze", "chien=Hund|chat=Katze", SURE],
    ["español - inglés\nperro - dog\ngato - cat", "perro=dog|gato=cat", SURE],
    ["en,fr\ndog,chien\ncat,chat", "dog=chien|cat=chat", SURE],
    ["Country,Capital\nPeru,Lima\nChad,N'Djamena", "Country=Capital|Peru=Lima|Chad=N'Djamena", ASKS],
    ["Country,Capital\nPeru,Lima\nMali,Bamako", "Peru=Lima|Mali=Bamako", SURE, { header: true }],
    [
      "Word,Level,Help\noak,easy,has acorns\nelm,easy,grows very tall",
      "oak=has acorns|elm=grows very tall",
      SURE,
    ],
    ["Word,What it means\nOak,A tree\nWren,A bird", "Oak=A tree|Wren=A bird", SURE],
    ["word,spanish\ndog,perro\ncat,gato", "dog=perro|cat=gato", SURE],
  ],
  columns: [
    [
      "set,en,de,example\na,oak,Eiche,The oak is old.\na,elm,Ulme,The elm is tall.",
      "oak=Eiche|elm=Ulme",
      SURE,
    ],
    ["Word,Meaning\n犬,dog\n猫,cat", "dog=犬|cat=猫", SURE],
    ["犬 - dog\n猫 - cat", "dog=犬|cat=猫", SURE],
    ["der Hund, -e - dog\ndie Katze, -n - cat", "der Hund, -e=dog|die Katze, -n=cat", SURE],
    ["1. oak    3. ash\n2. elm    4. yew", "oak|ash|elm|yew", SURE],
    ["oak,elm", "oak|elm", ASKS],
    [
      "# One\noak, elm, ash, fir, box, bay, a very old yew\n# Two\nowl, jay, tit\nhen, cow, pig",
      "oak|elm|ash|fir|box|bay|a very old yew|owl|jay|tit|hen|cow|pig",
      ASKS,
    ],
    ["dog,,perro\ncat,,gato\nhen,,gallina", "dog=perro|cat=gato|hen=gallina", SURE],
    ["犬,dog\n猫,cat\n鳥,bird\nOK,okay", "dog=犬|cat=猫|bird=鳥|okay=OK", SURE],
    ["1\tكلب\tdog\n2\tقطة\tcat\n3\tطائر\tbird", "dog=كلب|cat=قطة|bird=طائر", SURE],
    ["Hanzi,Pinyin,English\n狗,gǒu,dog\n猫,māo,cat", "gǒu=dog|māo=cat", SURE, { header: true }],
    [
      "Nomen;Plural;Englisch;gelernt\nHund;;dog;FALSCH\nKatze;;cat;WAHR\n;;;FALSCH\n;;;FALSCH\n;;;FALSCH",
      "Hund=dog|Katze=cat",
      SURE,
      { header: true },
    ],
    [
      "trees,oak\ntrees,elm\ntrees,ash\nbirds,wren\nbirds,crow",
      "oak=trees|elm=trees|ash=trees|wren=birds|crow=birds",
      ASKS,
    ],
  ],
  "pairs on one line": [
    ["oak|tree;wren|bird;pike|fish", "oak=tree|wren=bird|pike=fish", SURE],
    ["oak,a tree;wren,a bird;", "oak=a tree|wren=a bird", SURE],
    ["oak;tree|wren;bird|pike;fish", "oak=tree|wren=bird|pike=fish", SURE],
    ["tree:oak,bird:wren,fish:pike", "oak=tree|wren=bird|pike=fish", SURE, { wordColumn: 2, hintColumn: 1 }],
    ["oak/tree;wren/bird;pike/fish", "oak=tree|wren=bird|pike=fish", SURE, { separator: "/" }],
    [
      "oak|tree;wren|bird;pike|fish\nelm|tree;owl|bird;eel|fish",
      "oak=tree|wren=bird|pike=fish|elm=tree|owl=bird|eel=fish",
      SURE,
    ],
  ],
  Markdown: [
    [
      "| Word | Hint |\n|-|-|\n| oak | a tree |\n| owl | a bird |\n\n> More to come.",
      "oak=a tree|owl=a bird",
      SURE,
    ],
    [
      "| Word | Hint |\n|-|-|\n| oak | tree |\n\n| Hint | Word |\n|-|-|\n| bird | owl |",
      "oak=tree|bird=owl",
      ASKS,
    ],
    [
      "| Tree | Baum |\n|-|-|\n| oak | Eiche |\n\n| Bird | Vogel |\n|---|---|\n| owl | Eule |\n| jay | Häher |",
      "oak=Eiche|owl=Eule|jay=Häher",
      SURE,
    ],
    [
      "# Trees\n## Oak\nIt has acorns.\n## Elm\nIt is tall, and rare.\n## Ash\nIt has keys.",
      "Oak=It has acorns.|Elm=It is tall, and rare.|Ash=It has keys.",
      ASKS,
    ],
    [
      "- ***oak***: a *tall* tree\n- **sea _lion_**: a `big` seal\n- [wren](http://a.b/c): a __small__ bird",
      "oak=a tall tree|sea lion=a big seal|wren=a small bird",
      SURE,
    ],
    [
      "1. **go _went gone_** `ir` _we go_\n2. **be _was been_** `ser`",
      "go went gone=ir we go|be was been=ser",
      SURE,
    ],
    ["- **k**nee\n- **w**rist\n- lam**b**", "knee|wrist|lamb", SURE],
    [
      "## Trees\n**oak**\n> has *acorns*\n> and lobed leaves\n\n**elm**\n> grows tall",
      "oak=has acorns and lobed leaves|elm=grows tall",
      SURE,
    ],
    ["# Trees\n\n> Learn these for Friday.\n\n- oak\n- elm\n- ash", "oak|elm|ash", SURE],
    ["- oak\n  - has acorns\n- elm\n  - grows tall", "oak=has acorns|elm=grows tall", SURE],
    ["- Trees\n  - oak\n  - elm\n- Birds\n  - wren\n  - crow", "oak|elm|wren|crow", SURE],
    ["**Trees**\noak\nelm\n\n**Birds**\nwren\ncrow", "oak|elm|wren|crow", SURE],
    [
      "### List A\nSome harder spellings with silent\nletters\n\n* knee\n* wrist\n* lamb",
      "knee|wrist|lamb",
      SURE,
    ],
    [
      "---\ntitle: Trees\n---\n| Word | Hint |\n|--|--|\n| **oak** | has `acorns` |\n| elm | _tall_ |",
      "oak=has acorns|elm=tall",
      SURE,
    ],
    [
      "1. oak - a tree that has\nacorns\n2. elm - a tall tree\n3. ash - has keys",
      "oak=a tree that has acorns|elm=a tall tree|ash=has keys",
      ASKS,
    ],
  ],
  Anki: [
    [anki("Front\tBack\tTags\noak\troble\ttrees", "#tags column:3\n"), "oak=roble", SURE],
    [
      anki("What hoots?\towl\nWhat moos?\tcow\nWhich bird clucks\then"),
      "owl=What hoots?|cow=What moos?|hen=Which bird clucks",
      SURE,
    ],
    [anki("oak\troble\ttrees\nelm\tolmo\nash\t\ttrees", "#tags column:3\n"), "oak=roble|elm=olmo|ash", SURE],
    [
      anki("An {{c1::<b>oak</b>::tree}} has {{c2::acorns}}.\t\nelm\ta tall tree"),
      "oak=An ___ has ___.|acorns=An ___ has ___.|elm=a tall tree",
      SURE,
    ],
    [
      "{{c1::Lima}} is in Peru.\t\n{{c1::Quito}} is in Ecuador.\t",
      "Lima=___ is in Peru.|Quito=___ is in Ecuador.",
      SURE,
    ],
    [
      anki("What has acorns?\toak\nelm\ta tall tree\n¿Qué tal?\tHow are you?"),
      "oak=What has acorns?|elm=a tall tree|¿Qué tal?=How are you?",
      SURE,
    ],
    [
      anki("Name the tree with acorns\toak\nName the smallest bird\twren"),
      "oak=Name the tree with acorns|wren=Name the smallest bird",
      SURE,
    ],
    [
      anki('"#include"\tadds a header\n#define\tmakes a macro\n// note\ta comment\nword\thint'),
      "#include=adds a header|#define=makes a macro|// note=a comment|word=hint",
      SURE,
    ],
    [anki("#a8Zk\toak\troble\n//x9Q\telm\tolmo", "#guid column:1\n"), "oak=roble|elm=olmo", SURE],
  ],
  "stray quotation marks": [
    ['oak\t"a tree\nelm\ttall\nash\thas keys', 'oak="a tree|elm=tall|ash=has keys', SURE],
    [
      'oak\t"big\nelm\t"tall" tree\npin\t1"\nash\t"has\nkeys"',
      'oak="big|elm="tall" tree|pin=1"|ash=has keys',
      SURE,
    ],
    ['oak,"big\nelm,"tall, thin"\nash,keys', 'oak="big|elm=tall, thin|ash=keys', SURE],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, cases) => {
  it.each(cases.map(([file, ...rest]) => [typeof file === "string" ? file : rest[0], file, ...rest]))(
    "%j",
    async (_name, file, entries, unsure, ...[choices]) => {
      const reading = await read(file, choices);
      const found = reading.words.map(({ word, hint }) => (hint ? `${word}=${hint}` : word)).join("|");
      expect(`${found} ${reading.unsure}`).toBe(`${entries} ${unsure}`);
    },
  );
});
