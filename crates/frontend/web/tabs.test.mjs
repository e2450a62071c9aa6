// Tests what happens when a tab is hidden, discarded, opened twice or returned to, and when the browser
// withholds something that the site needs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { DESKTOP, PHONE, Player, allowPageCache, plays } from "./player.mjs";

await allowPageCache();

const HALL = "%%%%%%\n%P...%\n%%%%%%";

/** Starts Pacman, and eats the four balls to the left. @param {Player} player */
async function scoresFour(player) {
  await player.visit("game=pacman&seed=1");
  await player.sees("[pause]");
  await player.page.keyboard.press("ArrowLeft");
  await player.sees("Points", "4");
}

/** @param {Player} player @returns {Promise<[string, number][]>} */
async function storedScores(player) {
  const { scores } = JSON.parse(String(await player.stored()));
  return scores.map((/** @type {{name: string, score: number}} */ entry) => [entry.name, entry.score]);
}

plays("an unsaved score says so, and is stored once there is room", DESKTOP, async (player, page) => {
  await player.visit("");
  await player.sees("TRICADE");
  await player.fillsStorage();
  await player.drops("hall", HALL);
  await player.sees("No copy of hall is kept: the storage is full. Delete");
  await page.keyboard.press("ArrowRight");
  await player.sees("Not saved yet");
  await player.shoots("unsaved");
  await page.evaluate(() => localStorage.removeItem("0"));
  await player.sees("Your first score here");
  assert.deepEqual(await storedScores(player), [["Player", 3]]);
});

plays("a tab that crashes keeps its score for the next one", DESKTOP, async (player, page) => {
  await scoresFour(player);
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("@120 ")));
  const next = await player.opensTab();
  await next.page.goto(new URL("manifest.json", page.url()).href);
  await next.page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("@120 ")));
  assert.deepEqual(await storedScores(next), []);
  void (await player.devTools).send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  const last = await player.opensTab();
  await last.visit("");
  await last.chooses("Progress");
  await last.chooses("High scores");
  await last.sees("4", "Player");
});

plays("a hidden tab stores its score, and is paused when it is back", DESKTOP, async (player, page) => {
  await scoresFour(player);
  // A headless browser never hides a tab by itself.
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.deepEqual(await storedScores(player), [["Player", 4]]);
  await player.sees("Paused");
});

for (const isCached of [true, false]) {
  plays(`the Back button finds the game paused, ${isCached ? "in" : "without"} the cache`, DESKTOP, async (player, page) => {
    await scoresFour(player);
    await page.evaluate(() => (document.title = "the first load"));
    // A page that listens for `unload` is kept out of the back-forward cache.
    if (!isCached) await page.evaluate(() => addEventListener("unload", () => {}));
    await page.goto("data:text/html,Another page");
    await page.goBack({ waitUntil: "commit" });
    await player.sees("Paused");
    assert.equal((await page.title()) === "the first load", isCached);
    await player.chooses("Resume");
    await player.sees("Points", "4");
    await page.keyboard.press("Escape");
    await player.chooses("Menu");
    await player.sees("TRICADE");
    assert.deepEqual(await storedScores(player), [["Player", 4]]);
  });
}

plays("two tabs keep each other's keys and name", DESKTOP, async (first) => {
  const second = await first.opensTab();
  for (const [player, old, key] of /** @type {const} */ ([[first, "W", "i"], [second, "G", "k"]])) {
    await player.visit("");
    await player.chooses("Settings");
    await player.chooses("Change the keys");
    await player.sees("Reset keys");
    const labels = JSON.parse(String(await player.page.getAttribute("canvas", "data-trace")));
    const [, x, y] = labels.find((/** @type {[string]} */ [text]) => text === old);
    await player.page.mouse.click(x, y);
    await player.sees("Press a key");
    await player.page.keyboard.press(key);
    await player.sees(key.toUpperCase());
  }
  await first.page.bringToFront();
  await first.sees("K");
  await first.page.keyboard.press("Escape");
  await first.chooses("Your name");
  await first.waitsFrames();
  await first.page.keyboard.type("Ada\n");
  await first.sees("Your name", "Ada");

  await second.page.bringToFront();
  await second.drops("hall", HALL);
  await second.sees("Steps/par", "0/3");
  await second.page.keyboard.press("ArrowRight");
  await second.sees("Your name", "Ada");
  assert.deepEqual(await storedScores(second), [["Ada", 3]]);
  const settings = await second.page.evaluate(() => localStorage.getItem("tricade/settings.toml"));
  assert.match(String(settings), /minds = \["K"\]\nup = \["Up", "I"\]/);
});

plays("Back goes to the previous screen, and from the menu it leaves", DESKTOP, async (player, page) => {
  await player.visit("game=mines&seed=1");
  await player.chooses("[pause]");
  await player.chooses("Settings");
  await player.chooses("Change the keys");
  await player.sees("Reset keys");
  await page.goBack();
  await player.sees("Game speed");
  await page.keyboard.press("Escape");
  await player.sees("Paused");
  await page.waitForFunction(() => history.state.depth === 2);
  await page.goBack();
  await player.sees("TRICADE");
  await page.waitForURL(/\?trace$/);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

plays("a reload keeps a room's turns, and Back then finds the page where it was chosen", DESKTOP, async (player, page) => {
  await player.visit("choose=heist");
  await player.chooses("1-1 ");
  await player.sees("Turns", "0");
  await page.keyboard.press("ArrowRight");
  await player.sees("Turns", "1");
  await page.reload();
  await player.sees("Turns", "1");
  await page.goBack();
  await player.sees("1-2 The doorman");
  await page.reload();
  await player.sees("1-2 The doorman");
});

plays("a link with a damaged code says so, and a second link asks before it ends a game", DESKTOP, async (player, page) => {
  await scoresFour(player);
  await page.evaluate(() => (location.hash = "tricxde1-55-JwDLSS1LzeEqSyzNKdErqSjhMlYw5wrR04vQ0"));
  await player.sees("The share code in this link is damaged");
  await player.chooses("OK");
  await page.evaluate(() => (location.hash = "tricade1-55-JwDLSS1LzeEqSyzNKdErqSjhMlYw5wrR04vQ0.PmApIgyBWsBwLuXAAbd61325a"));
  await player.sees("Leave this game?");
  await player.chooses("Open the file");
  await player.sees("vault.txt");
  await page.reload();
  await player.sees("vault.txt");
});

plays("a lost graphics context pauses the game, and its picture comes back", DESKTOP, async (player, page) => {
  await scoresFour(player);
  await page.keyboard.press("Escape");
  await player.sees("Paused");
  await player.waitsFrames(30);
  const pixels = async () => execFileSync("convert", ["png:-", "rgb:-"], { input: await page.screenshot(), maxBuffer: 1 << 22 });
  const before = await pixels();
  const loser = await page.evaluateHandle(() => gl.getExtension("WEBGL_lose_context"));
  const loseAndRestore = async () => {
    await loser.evaluate((loser) => loser?.loseContext());
    await page.getByText("The browser has taken the graphics away").waitFor();
    await loser.evaluate((loser) => loser?.restoreContext());
    await page.getByText("The browser has taken the graphics away").waitFor({ state: "hidden" });
    await player.waitsFrames(30);
  };
  await loseAndRestore();
  await player.shoots("restored");
  // The letters get new places in their texture, so the GPU may round a color the other way.
  const after = await pixels();
  assert.ok(before.length > 0 && before.every((level, at) => Math.abs(level - after[at]) <= 1), "the picture differs");
  await player.chooses("Resume");
  assert.ok(!(await player.reads()).includes("Paused"));
  await loseAndRestore();
  await player.sees("Paused");
});

plays("a change of pixel ratio is followed", PHONE, async (player, page) => {
  await player.visit("");
  const [x, y] = await player.sees("Settings");
  const metrics = { ...PHONE.viewport, mobile: true, deviceScaleFactor: 3 };
  await (await player.devTools).send("Emulation.setDeviceMetricsOverride", metrics);
  await page.waitForFunction((width) => canvas.width === 3 * width, PHONE.viewport.width);
  await player.waitsFrames();
  const [newX, newY] = await player.sees("Settings");
  assert.ok(Math.hypot(newX - x, newY - y) < 3, `${[x, y]} became ${[newX, newY]}`);
  await player.chooses("Settings");
  await player.sees("Game speed");
});

plays("the Fullscreen switch shows what the browser does", DESKTOP, async (player, page) => {
  await player.visit("");
  await player.chooses("Settings");
  await player.chooses("Fullscreen");
  await player.sees("Fullscreen", "On");
  await page.evaluate(() => document.exitFullscreen());
  await player.sees("Fullscreen", "Off");
  await player.chooses("Fullscreen");
  await player.sees("Fullscreen", "On");
  await page.reload();
  await player.chooses("Settings");
  await player.sees("Fullscreen", "Off");
});

plays("the Fullscreen switch is hidden where a page cannot fill the screen", PHONE, async (player, page) => {
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: undefined }));
  await player.visit("");
  await player.chooses("Settings");
  await player.sees("Reduced motion");
  assert.ok(!(await player.reads()).includes("Fullscreen"));
});

plays("sound that was interrupted comes back with the next gesture", PHONE, async (player, page) => {
  await player.visit("");
  await player.chooses("Settings");
  await page.waitForFunction(() => volume?.context.state === "running");
  await page.evaluate(() => /** @type {AudioContext} */ (volume?.context).suspend());
  await player.chooses("Back");
  await page.waitForFunction(() => volume?.context.state === "running");
});

plays("blocked storage gets one plain sentence", DESKTOP, async (player, page) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const kind of ["localStorage", "sessionStorage"]) Object.defineProperty(window, kind, { get });
  });
  await player.visit("game=pacman&seed=1");
  assert.ok(!(await player.sees("[pause]").then(() => player.reads())).join().includes("cannot be read"));
  await page.keyboard.press("ArrowLeft");
  await player.sees("Nothing is being saved: the browser's settings do not let this site store data.");
});

plays("a file that is dropped during a game asks first", DESKTOP, async (player) => {
  await scoresFour(player);
  await player.drops("hall", HALL);
  await player.sees("Leave this game?");
  await player.shoots("end-this-game");
  await player.chooses("Open the file");
  await player.sees("Steps/par", "0/3");
});

plays("a screen reader gets the texts, and the choice that the keys are on", DESKTOP, async (player, page) => {
  await player.visit("");
  await page.getByRole("main").getByText("Progress").waitFor({ state: "attached" });
  await page.keyboard.press("ArrowDown");
  await page.getByRole("status").getByText("Selected: Heist").waitFor({ state: "attached" });
  await player.drops("<b>hall", HALL);
  await page.getByRole("main").getByText("<b>hall").waitFor({ state: "attached" });
  await page.keyboard.press("ArrowRight");
  await page.getByRole("status").getByText(/Cleared at par!\. 3/).waitFor({ state: "attached" });
});
