// Repeats the texts on the canvas in the page, for screen readers.
"use strict";

const mirrorList = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @type {string[]} */
let mirrored = [];
let focusedBefore = "";

/** A button with no words has its name in brackets. @param {string} text */
const spoken = (text) => text.replace(/^\[(.*)\]$/, "$1");

/** Counters change all the time, so a text is news only if its words are. @param {string} text */
const wordsOf = (text) => text.replace(/[^\p{L}]/gu, "");

/** @param {string[]} labels @param {string} focused What the widget with the focus says. */
function mirror(labels, focused) {
  const texts = labels.map(spoken);
  const known = new Set(mirrored.map(wordsOf));
  const hasNews = (/** @type {string} */ text) => wordsOf(text).length > 1 && !known.has(wordsOf(text));
  // A figure follows its caption, and is read with it.
  const news = texts.filter((text, at) => hasNews(text) || (!wordsOf(text) && hasNews(texts[at - 1] ?? "")));
  if (focused && focused !== focusedBefore) news.push(`Selected: ${focused}`);
  if (news.length) announcer.textContent = news.join(". ");

  // A reader keeps its place in the list if only what has changed is touched.
  while (mirrorList.children.length > texts.length) mirrorList.lastElementChild?.remove();
  texts.forEach((text, at) => {
    const line = mirrorList.children[at] ?? mirrorList.appendChild(document.createElement("p"));
    if (line.textContent !== text) line.textContent = text;
  });
  mirrored = texts;
  focusedBefore = focused;
}
