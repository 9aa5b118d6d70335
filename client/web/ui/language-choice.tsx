import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_COOKIE, PAGE_LANGUAGES, type PageLanguage } from "../../../shared/languages.ts";
import { languageName, pageLanguage } from "./language.ts";
import { reloadIfOnline } from "./lazy.tsx";

/** The page's languages, each under its own name. Choosing one reloads the page, which keeps its seat. */
export function LanguageChoice({ close }: { close(): void }): VNode {
  const [problem, setProblem] = useState("");
  const choose = async (language: PageLanguage): Promise<void> => {
    const { name, lifeSeconds } = LANGUAGE_COOKIE;
    const choice = `${name}=${language}`;
    // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, which a local network lacks.
    document.cookie = `${choice}; path=/; max-age=${lifeSeconds}; samesite=lax`;
    if (language === pageLanguage) close();
    else if (!document.cookie.includes(choice))
      setProblem(t`To change the language, allow cookies for this site.`);
    else if (!(await reloadIfOnline()))
      setProblem(t`This didn't load. Check that you are online, then try again.`);
  };
  return (
    <>
      {PAGE_LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          class={language === pageLanguage ? "button primary" : "button"}
          lang={language}
          aria-current={language === pageLanguage}
          onClick={() => choose(language)}
        >
          {languageName(language, language)}
        </button>
      ))}
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
