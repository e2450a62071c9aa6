// Plays the site in Firefox, and in WebKitGTK, which has Safari's engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { nativeCode, site, tricade } from "./built.mjs";
import { eventually, startFirefox, startWebKit } from "./other_browsers.mjs";
import { watchGestures } from "./strict_gestures.mjs";

/** WebDriver's names for the keys. */
const [RIGHT, DOWN, SPACE] = ["\uE014", "\uE015", " "];
/** The keys that win the first room of Heist at par. */
const ROOM_1 = [RIGHT, SPACE, DOWN, RIGHT, RIGHT, RIGHT, RIGHT, SPACE];
const PAST_A_DOUBLE_CLICK_MILLISECONDS = 600;

/** Runs in the page. Notes each error, and each text that has reached the clipboard. */
function watchPage() {
  const { dataset } = document.documentElement;
  addEventListener("error", ({ message }) => (dataset.error = message));
  addEventListener("unhandledrejection", ({ reason }) => (dataset.error = String(reason)));
  const { writeText } = Clipboard.prototype;
  Clipboard.prototype.writeText = async function (/** @type {string} */ text) {
    await writeText.call(this, text);
    dataset.copied = text;
  };
}

class Visitor {
  /** @param {import("./other_browsers.mjs").Browser} browser */
  constructor(browser) {
    this.browser = browser;
  }

  /** @param {string} address */
  async visits(address) {
    await this.browser.open(address);
    await this.browser.evaluate(`String([(${watchPage})(), (${watchGestures})()])`);
  }

  /** Waits until these texts are on screen one after another. Returns the first. @param {string[]} wanted */
  sees(...wanted) {
    const trace = () => this.browser.evaluate("canvas.dataset.trace ?? '[]'");
    const find = async () => {
      /** @type {[string, number, number][]} */
      const labels = JSON.parse(await trace());
      return labels.find((_, at) => wanted.every((text, next) => labels[at + next]?.[0].startsWith(text)));
    };
    return eventually(find, async () => `${wanted} in ${await trace()}`);
  }

  /** @param {string} text */
  async chooses(text) {
    await sleep(PAST_A_DOUBLE_CLICK_MILLISECONDS);
    const [, x, y] = await this.sees(text);
    const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.browser.perform({ type: "pointer", id: "mouse", actions });
  }

  /** @param {string} value */
  presses(value) {
    return this.browser.perform({ type: "key", id: "keys", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] });
  }

  /** Returns what `watchPage` and `watchGestures` have noted. */
  async notes() {
    return JSON.parse(await this.browser.evaluate("JSON.stringify({ ...document.documentElement.dataset })"));
  }
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  test(`${name} plays a game, stores its score, copies its link, and opens a link`, async (context) => {
    const browser = await start();
    context.after(browser.close);
    const visitor = new Visitor(browser);
    await visitor.visits(`${site}?trace`);
    await visitor.chooses("Start here");
    await visitor.sees("Turns", "0");
    for (const key of ROOM_1) await visitor.presses(key);
    await visitor.sees("Right on par!");
    await visitor.chooses("Share");
    await visitor.chooses("Copy the link");
    await visitor.sees("Link copied");
    await visitor.chooses("Make a clip");
    await visitor.sees("The clip is ready");
    const { copied, ...others } = await visitor.notes();
    assert.deepEqual([JSON.parse(tricade(["verify", "--json", copied])).status, others], ["won", { calls: "copy" }]);

    await visitor.visits(`${site}?again&trace`);
    await visitor.sees("1 of 36 rooms");
    const { scores } = JSON.parse(await browser.evaluate("localStorage.getItem('tricade/scores.json')"));
    assert.deepEqual(scores.map((/** @type {{board: object}} */ { board }) => board), [{ game: "heist", mode: "level-1" }]);

    // The page shows the score only if the replay plays here just as it did in the native program.
    await visitor.visits(`${site}?trace#${nativeCode("rush --seed 3", [{ action: "left", ticks: 600 }])}`);
    const { score } = JSON.parse(tricade(["verify", "--json", await browser.evaluate("location.href")]));
    await visitor.sees("<b>Ada", String(score), "points");
    assert.deepEqual(await visitor.notes(), {});
  });
}
