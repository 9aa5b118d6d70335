/** Runs in the page. Lists the text that is cut off, leaves the screen, or spills out of its button or tile. */
export function misfits() {
  const SLACK = 2;
  const found = [];
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      continue;
    if (parent.closest(".spoken, option, textarea, .poster, svg")) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const leading = 0.35 * Number.parseFloat(getComputedStyle(parent).fontSize);
    for (let box = parent; box && text.width > 0; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (
        style.textOverflow === "ellipsis" ||
        style.clipPath !== "none" ||
        /auto|scroll/.test(style.overflowX)
      )
        break;
      const isPage = box === document.documentElement;
      if (!isPage && style.overflowX === "visible" && !box.matches(".button, .found, .entry")) continue;
      const edge = box.getBoundingClientRect();
      const across = Math.max(edge.left - text.left, text.right - edge.right);
      const down = isPage ? 0 : Math.max(edge.top - text.top, text.bottom - edge.bottom) - leading;
      if (Math.max(across, down) <= SLACK) continue;
      found.push(`“${node.data.trim()}” does not fit ${box.localName}.${box.className}`);
      break;
    }
  }
  return found;
}
