import { useEffect, useState } from "preact/hooks";
import { fetchAnswer } from "../../http.ts";
import { isString, objectOf } from "../../shapes.ts";
import { pinnedToken } from "../ui/router.tsx";

const hasPass = objectOf<{ pass: string }>({ pass: isString });

/**
 * The pass for a link that a whole class will open, so that one pupil's wrong codes cannot shut the rest out.
 * Until it comes, the link works as the code does. `secret` is a token or key that has a place there.
 */
export function usePass(code: string | undefined, secret = pinnedToken()): string | undefined {
  const [known, setKnown] = useState<{ code: string; pass: string }>();
  useEffect(() => {
    if (!code) return;
    const headers: HeadersInit = secret ? { authorization: `Bearer ${encodeURIComponent(secret)}` } : {};
    void fetchAnswer(`/api/passes/${code}`, hasPass, { headers }).then(
      (reply) => reply.ok && setKnown({ code, pass: reply.pass }),
    );
  }, [code, secret]);
  return known?.code === code ? known?.pass : undefined;
}
