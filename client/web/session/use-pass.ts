import { useEffect, useState } from "preact/hooks";
import { fetchAnswer, requestOf } from "../../http.ts";
import { isString, objectOf } from "../../shapes.ts";
import { pinned } from "../ui/router.tsx";
import { credentialsOf } from "./player.tsx";

const hasPass = objectOf<{ pass: string }>({ pass: isString });

/**
 * The pass for a link that a whole class will open, so that one pupil's wrong codes cannot shut the rest out.
 * Until it comes, the link works as the code does.
 */
export function usePass(code: string | undefined): string | undefined {
  const [known, setKnown] = useState<{ code: string; pass: string }>();
  useEffect(() => {
    if (!code) return;
    const tab = pinned();
    void fetchAnswer(
      `/api/passes/${code}`,
      hasPass,
      requestOf("GET", credentialsOf(tab), undefined, tab.key),
    ).then((reply) => reply.ok && setKnown({ code, pass: reply.pass }));
  }, [code]);
  return known?.code === code ? known?.pass : undefined;
}
