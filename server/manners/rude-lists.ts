import { cuss as cussEn } from "cuss";
import { cuss as cussEs } from "cuss/es";
import { cuss as cussFr } from "cuss/fr";
import naughtyDe from "naughty-words/de.json" with { type: "json" };
import naughtyEn from "naughty-words/en.json" with { type: "json" };
import naughtyEs from "naughty-words/es.json" with { type: "json" };
import naughtyFr from "naughty-words/fr.json" with { type: "json" };
import type { WordLanguage } from "../../shared/languages.ts";

/** An ending of a listed word, and the endings that it may take in its place. */
type Inflection = [ending: RegExp, others: string[]];

/** The libraries' rude words and phrases in one language, with our corrections, which are model-labelled. */
export interface RudeList {
  listed: string[];
  /** Rude words that the libraries lack. */
  missing: string;
  /** Words that they list, or that inflect as if listed, whose everyday meaning is harmless. */
  harmless: string;
  inflections: Inflection[];
}

const PLURAL: Inflection = [/(?<!s)$/, ["s"]];

/** cuss rates each word by how surely it is meant rudely. */
const SURELY = 2;

function surelyRude(ratings: Record<string, number>): string[] {
  return Object.keys(ratings).filter((word) => ratings[word] === SURELY);
}

export const RUDE_LISTS: Record<WordLanguage, RudeList> = {
  en: {
    listed: [...naughtyEn, ...surelyRude(cussEn)],
    missing: `bitched cocksucking crapped cripple cybersex damn douche dyke ejaculate faggy goy goyim hitler kraut masturbated
      midget mongoloid nazi negress negroes paedo pecker queer raped scrotum shag shagged shat sodomite spaz testicle turd
      wanked whored whoring`,
    harmless: `bareback barf beanbag bong booby boonies booty bung butt chug chunky clansman clansmen clanswoman clanswomen
      cockfight cocky cornhole diddle dipstick domination dong dope dumb escort eunuch fingering flange gables gangsta geezer
      grope hajji hardcore ho hobo hoes jeez jig jigger kumquat limy looser loser mams muff muncher niggle niggled niggling nip
      pansies pansy piker pom poo poop pud puke puss reefer rigger scat shrimping skeet slave snatch snowballing sooty spit spitter
      spunky squinty stringer suck sucker sucks swallower tang tinker triplex twinkie undressing vomit welfare whacker whiz whop yank`,
    inflections: [PLURAL],
  },
  es: {
    listed: [...naughtyEs, ...surelyRude(cussEs)],
    missing: "bollera chinga culiao mamahuevo negrata panchito polvazo putada putita subnormal sudaca tetona",
    harmless: `abanto acabada adufe agarraderas alcornoque alfeñique anda aniz asesinato asno ayotes barrabas besugo bolas bollito
      bollo bombin boniato borraja borrico brizna brocha bruta butifarra cabestro cacha cachar cachimba calabazo calamidad caliente
      cantimplora cernicalo cebollino chaqueta charran coger cogollo cogote cola colgados colon comadres concha corozo coso cotorra
      cuates cuchara dondiego drogas fariseo filiberto forrar gurriato gustarle heroina hueco infierno leche lolas longanizas
      lumbreras maciza maleton mamar mamey manchas martillo mendrugo mico nabo ovejo paja palo pamplinas pardillo pargo pechugas
      pelotas pepa percebe pico pipe pisar pistola pito playo polvo popa puchero quebracho racista raja reata repisas retazo
      sabandija sanguijuela seno sobo sonajas sopladores tocho tonga tordo traga trio vete volarse yegua`,
    inflections: [PLURAL, [/on$/, ["ones", "ona"]], [/ejo$/, ["eja"]], [/udo$/, ["uda"]]],
  },
  fr: {
    listed: [...naughtyFr, ...surelyRude(cussFr)],
    missing:
      "bamboula bicot chinetoque garce négresse nègrerie nichon pédophile pénis pétasse porno tarlouse",
    harmless: `astiquer bander boule bourre bourree choper coquillard crissement crisse crosse culasse culbuter deboiter decharger
      defoncer degager deglinguer demonter desengorger diarrhee dilater does doigter emmancher emmanche enfiler enfler envoyer exploser
      faciale fesse flute folle fourbir fourrer gerbe gland glisser gosse gourdin gousse graine gros grouille gueule limer matos melon
      mettre minou morue mouille moule mouron ordure panier peler piment pipe plume poche poil pomper porc pourrir queue rab ramoner
      retard rondelle sauter shampoing suce sucer tanche taper tater`,
    inflections: [
      PLURAL,
      [/eur$/, ["euse", "euses"]],
      [/quer$/, ["que", "quez", "quent"]],
      [/ler$/, ["le", "les", "lee", "lez", "lent"]],
    ],
  },
  de: {
    listed: naughtyDe,
    missing: `arschlöcher ärsche drecksau fickt ficker fuck gefickt hitler hurensöhne judensau kacker kanacke kinderficker missgeburt
      mongo nazi negerin polacke scheiß scheißkerl schlitzauge schwuchteln spast spasti titte tunte verfickt votze wixer zigeuner`,
    harmless: "fratze kimme lümmel mufti nackt rosette vögeln möpse schiesser",
    inflections: [PLURAL, [/e$/, ["en"]]],
  },
};

/** Rude in one language and an everyday word in another, so harmless beside other words. */
export const EVERYDAY_ELSEWHERE = "bite bitte con cum douche negro pine queer vier";

/**
 * Listed words that people are really called, with their accents, model-labelled. One that is first of all a slur or an obscenity is not
 * here, though somebody bears it.
 */
export const REAL_NAMES = `benzer biffle bogan boody bosche brisco burnes carruth chacon chacón chiche cohee crosser cumming cummings
  dick dickman dicks dix englander ero eros esque fanny fifi fok forni fu gañan garces genis gerber gipp gora góra gummer hadji
  hebe hooker hori koons kummer kushi lebo lolita maganto mollard mose mosè mộng mosen moses munt noonan orto payo pelot peter peters
  picha pícha piner pines pollock quashie quim schwartze sissy taff teste viers welcher wiggers willie willies willy`;

/** Everyday phrases, in plain letters, that hold a rude word. */
export const HARMLESS_PHRASES =
  /\b(pique nique[rs]?|pays bas|cul de sac|maine coons?|moby dick|van (de[nr]? )?dykes?|(blue|great) tits?|pussy (cat|willow)s?|cock a doodle doo)\b/g;
