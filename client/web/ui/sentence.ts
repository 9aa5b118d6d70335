import type { ComponentChildren } from "preact";

/** A character that no sentence holds. */
const MARK = "\u0000";

/**
 * Puts elements into a translated sentence, wherever its language wants them:
 * sentence({ name: <b>Ada</b> }, ({ name }) => t`${name} wants to play.`)
 */
export function sentence<Name extends string>(
  elements: Record<Name, ComponentChildren>,
  write: (slots: Record<Name, string>) => string,
): ComponentChildren {
  const slots = Object.fromEntries(Object.keys(elements).map((name) => [name, MARK + name + MARK]));
  return write(slots as Record<Name, string>)
    .split(MARK)
    .map((part, index) => (index % 2 === 0 ? part : elements[part as Name]));
}
