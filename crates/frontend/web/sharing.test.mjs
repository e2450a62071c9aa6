// Tests sharing links and codes between two players, and between the site and the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { nativeCode, site, tricade } from "./built.mjs";
import { CLIPBOARD, DESKTOP, PHONE, Player, plays } from "./player.mjs";
import { watchGestures } from "./strict_gestures.mjs";

const SHORT_GAME = [{ action: "left", ticks: 30 }];

/** Opens the Share page of a short game. @param {Player} player */
async function opensSharePage(player) {
  await player.page.goto(`${site}?trace#${nativeCode("pacman --maze classic --seed 1", SHORT_GAME)}`);
  await player.chooses("Share");
}

plays("a copied link is raced by a player with empty storage, and passes the native verify", { ...DESKTOP, ...CLIPBOARD }, async (first, page) => {
  await first.visit("game=mines&mode=challenge&seed=8");
  await first.sees("Balls left", "20");
  for (let ball = 0; ball < 20; ball++) await page.keyboard.press("Space");
  await first.sees("Challenge done!", "3");
  await first.chooses("Share");
  await first.chooses("Copy the link");
  await first.sees("Link copied");
  const link = await first.clipboard();
  const state = JSON.parse(tricade(["verify", "--json", link]));
  assert.deepEqual([state.score, state.status], [3, "won"]);

  await page.close();
  const second = await first.meetsStranger({ ...PHONE, deviceScaleFactor: 1 });
  await second.page.goto(link.replace("#", "?trace#") + ").");
  await second.sees("Player", "3", "hits");
  assert.equal(JSON.parse(String(await second.stored())).scores.length, 0);
  await second.shoots("upright-shared");
  await second.chooses("Race");
  await second.sees("The rival: 0");
  await second.page.touchscreen.tap(200, 400);
  await second.sees("[rival]");
  await second.sees("The rival ended on 3");
  await second.shoots("upright-race");
  await second.page.context().close();
});

plays("a native code opens from the keys, the menu and the address, and a cut one is refused", { ...DESKTOP, ...CLIPBOARD }, async (player, page) => {
  const code = nativeCode("pacman --maze classic --seed 1", SHORT_GAME);
  await player.visit("");
  await player.sees("TRICADE");
  await player.pastes(code.slice(0, -20));
  await player.sees("Nothing was opened: this share code is cut short");
  await player.chooses("OK");
  await player.sees("TRICADE");
  await player.pastes(`Beat me!\n${code.slice(0, 40)}\n${code.slice(40)}!`);
  const pastesFromMenu = () => player.chooses("More").then(() => player.chooses("Paste a code"));
  for (const opens of [pastesFromMenu, () => page.evaluate((code) => (location.hash = code), code), null]) {
    await player.sees("<b>Ada", "4", "points");
    await player.chooses("Back");
    await player.sees("TRICADE");
    await page.waitForFunction(() => history.state?.depth === 1);
    await opens?.();
  }
});

plays("the share sheet gets the link and the clip, within the taps that ask for them", PHONE, async (player, page) => {
  // Chromium on Linux has no share sheet. This one writes what it gets into the page's title.
  await page.addInitScript(() => {
    Navigator.prototype.canShare = () => true;
    Navigator.prototype.share = async (/** @type {ShareData} */ { url, files }) => {
      const [file] = files ?? [];
      if (document.title === "refuse") throw new DOMException("No.", "NotAllowedError");
      document.title = url ?? `${file.name} ${file.type} ${await file.slice(0, 6).text()}`;
    };
  });
  await page.addInitScript(watchGestures);
  await opensSharePage(player);
  await player.chooses("Send the link");
  assert.equal(JSON.parse(tricade(["verify", "--json", await page.title()])).score, 4);
  await player.chooses("Make a clip");
  await player.sees("The clip is ready");
  await player.shoots("upright-share");
  await player.chooses("Send the clip");
  await page.waitForFunction(() => document.title === "pacman-1.gif image/gif GIF89a");
  assert.equal(await player.calls(), "share share");

  await page.evaluate(() => (document.title = "refuse"));
  await player.chooses("Send the link");
  assert.match(await page.getByLabel("Copy this text").inputValue(), /#tricade1-/);
});

plays("a clip is made by keys alone, and downloaded", DESKTOP, async (player, page) => {
  await player.visit("game=mines&mode=challenge&seed=8");
  await player.sees("Balls left", "20");
  for (let ball = 0; ball < 20; ball++) await page.keyboard.press("Space");
  await player.chooses("Share");
  await player.sees("Make a clip");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await player.sees("Making the clip");
  await player.shoots("desktop-filming");
  await player.sees("The clip is ready");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  const frames = execFileSync("identify", ["-format", "%m %Wx%H\n", await download.path()], { encoding: "utf8" }).trim().split("\n");
  assert.deepEqual([download.suggestedFilename(), frames[0], frames.length > 40], ["mines-8.gif", "GIF 480x270", true]);
});

for (const state of ["refused", "missing"]) {
  plays(`where the clipboard is ${state}, a link is copied from one box and pasted into another`, PHONE, async (player, page) => {
    await page.addInitScript((state) => {
      const refuse = () => Promise.reject(new DOMException("No.", "NotAllowedError"));
      const value = state === "refused" ? { readText: refuse, writeText: refuse } : undefined;
      Object.defineProperty(navigator, "clipboard", { value });
    }, state);
    await opensSharePage(player);
    await player.chooses("Copy the link");
    const link = await page.getByLabel("Copy this text").inputValue();
    assert.equal(await page.evaluate(() => boxText.selectionEnd - boxText.selectionStart), link.length);
    await player.shoots("upright-copy-box");
    await page.getByRole("button", { name: "Close" }).tap();

    await player.visit("");
    await player.chooses("More");
    await player.chooses("Paste a code");
    await page.getByLabel("Paste a friend's link").pressSequentially("Beat me! ");
    await page.keyboard.insertText(link);
    await player.shoots("upright-paste-box");
    await page.getByRole("button", { name: "Open" }).tap();
    await player.sees("<b>Ada", "4", "points");
  });
}

plays("a call that waits for the next frame counts as outside its gesture", DESKTOP, async (player, page) => {
  await player.visit("");
  await player.sees("TRICADE");
  await page.evaluate(() => {
    console.error = (message) => (document.title = message);
    services.paste = () => void requestAnimationFrame(paste);
  });
  await player.chooses("More");
  await player.chooses("Paste a code");
  await page.waitForFunction(() => document.title === "paste was called outside a gesture");
});

const IN_LOS_ANGELES = { ...DESKTOP, timezoneId: "America/Los_Angeles" };

plays("the Daily has a link, and its games take their seed from the local date", IN_LOS_ANGELES, async (player, page) => {
  await page.addInitScript(() => {
    const shift = Date.parse("2027-02-28T20:30-08:00") - Date.now();
    const now = Date.now;
    window.Date = new Proxy(Date, {
      construct: (Real, parts) => Reflect.construct(Real, parts.length ? parts : [now() + shift]),
    });
  });
  await player.visit("daily=2027-02-20");
  await player.sees("Daily 20 Feb");
  await player.visit("daily");
  await player.sees("Daily 28 Feb");
  await player.sees("3 h 30 min left");
  await player.shoots("desktop-daily");
  await player.chooses("Heist");
  await player.sees("Daily", "28 Feb, counts");
  await page.waitForURL(/\?game=heist&mode=random&seed=20270228&trace$/);
});

// A race generates its level again from the seed, and refuses to start if the replay has a different
// level. The Rush replay opens only if its checksums match, which shows that the ghosts walked the
// same maze for ten seconds.
plays("the Daily's room, field and maze are the native program's, for 30 dates", { viewport: { width: 640, height: 320 } }, async (player, page) => {
  await player.visit("");
  await player.sees("TRICADE");
  for (let later = 0; later < 30; later++) {
    const seed = new Date(Date.UTC(2026, 11, 25 + 13 * later)).toISOString().slice(0, 10).replaceAll("-", "");
    for (const [setup, requests, figure] of /** @type {[string, object[], string][]} */ ([
      ["heist --level random", [], "Turns"],
      ["sapper --level random", [], "Fired"],
      ["rush", [{ action: "left", ticks: 600 }], "Points"],
    ])) {
      await page.evaluate((code) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", code);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }, nativeCode(`${setup} --seed ${seed}`, requests));
      await player.sees("Race", "Watch");
      assert.ok((await player.reads()).some((text) => text.endsWith(`Seed ${seed}`)));
      await page.keyboard.press(figure === "Fired" ? "Space" : "Enter");
      await player.sees(figure, "0");
    }
  }
});
