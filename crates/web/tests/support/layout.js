// Finding what is cut off on a screen. These functions run in the page.

/** What needs no scrolling, wherever it is on the screen. */
export const IN_VIEW = [
  "header .button",
  ".footer",
  ".status > *",
  ".live",
  ".steps",
  ".panel .seats",
  ".panel .heading + .card",
  ".panel .heading ~ .card + .buttons",
  ".sheet > .buttons",
  ".notice",
];

/**
 * Names those of the `selectors` that reach beyond the screen, or beyond something round them.
 * @param {string[]} selectors
 */
export function outOfView(selectors) {
  const isCut = (/** @type {Element} */ element) => {
    const box = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (outer !== document.body && getComputedStyle(outer).overflowY === "visible") continue;
      const { top, bottom, left, right } = outer.getBoundingClientRect();
      const beyond = [top - box.top, box.bottom - bottom, left - box.left, box.right - right];
      if (Math.max(...beyond) > 1) return true;
    }
    return false;
  };
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const cut = selectors.filter((it) => all(it).some((one) => one.checkVisibility() && isCut(one)));
  // The buttons after a card stay in view, if need be by lying over it.
  const [card] = all(".panel .heading + .card");
  const [buttons] = all(".panel .heading + .card + .buttons");
  if (buttons && buttons.getBoundingClientRect().top < card.getBoundingClientRect().bottom - 1) {
    cut.push("the end of the card");
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) cut.push("the page");
  return cut.map((it) => `${it} is cut off`);
}

/**
 * Names each text that sticks out of its control, that is clipped where no scrolling shows it, or
 * that has a word broken across two lines.
 */
export function misfits() {
  const FRAMES = "body, button, label, header, .seat, .card, .notice, .tip";
  const range = document.createRange();

  /** @param {Text} text */
  function isCut(text) {
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    // The box of a line is taller than its letters.
    const slack =
      Number.parseFloat(getComputedStyle(text.parentElement ?? document.body).fontSize) / 4;
    let scrolls = false;
    for (let outer = text.parentElement; outer; outer = outer.parentElement) {
      const { overflowY, clipPath, position } = getComputedStyle(outer);
      // Such a text is only for screen readers.
      if (clipPath !== "none") return false;
      if (overflowY === "visible" && !outer.matches(FRAMES)) continue;
      const { top, bottom, left, right } = outer.getBoundingClientRect();
      if (Math.max(left - box.left, box.right - right) > 1) return true;
      scrolls ||= overflowY === "auto";
      if (!scrolls && Math.max(top - box.top, box.bottom - bottom) > slack) return true;
      if (position === "fixed") break;
    }
    return false;
  }

  /** @param {Text} text */
  function isBroken(text) {
    return [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)].some((word) => {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1 && !text.parentElement?.closest(".bare");
    });
  }

  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    if (!text.data.trim() || !text.parentElement?.checkVisibility()) continue;
    if (isCut(text)) faults.push(`"${text.data}" is cut off`);
    else if (isBroken(text)) faults.push(`"${text.data}" has a broken word`);
  }
  return faults;
}
