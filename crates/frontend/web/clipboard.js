// The clipboard, and share codes that come after the `#` of a link.
"use strict";

/** For the game to take. Each is "copied", "pasted" or "failed", a space, and any text. @type {string[]} */
const clipboardNews = [];

/** A browser may refuse, and has no clipboard for a page without HTTPS. @param {() => Promise<string>} use */
async function useClipboard(use) {
  try {
    if (!navigator.clipboard) throw new Error("the browser offers it only to sites with HTTPS.");
    clipboardNews.push(await use());
  } catch (error) {
    clipboardNews.push(`failed ${error instanceof Error ? error.message : error}`);
  }
}

/** @param {string} text */
const copy = (text) => void useClipboard(() => navigator.clipboard.writeText(text).then(() => "copied "));

const paste = () => void useClipboard(async () => `pasted ${await navigator.clipboard.readText()}`);

// Capturing, so that miniquad's own handler never sees it.
addEventListener(
  "paste",
  (event) => {
    event.stopPropagation();
    clipboardNews.push(`pasted ${event.clipboardData?.getData("text") ?? ""}`);
  },
  { capture: true },
);

/** @param {string} address */
function openCodeIn(address) {
  const fragment = new URL(address).hash;
  if (fragment.includes("tricade")) clipboardNews.push(`pasted ${fragment}`);
}

openCodeIn(location.href);
addEventListener("hashchange", (event) => openCodeIn(event.newURL));
