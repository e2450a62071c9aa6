// Tests that touches, the mouse and keys do only what the player meant.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, SIDEWAYS, plays } from "./player.mjs";

const AMBUSH = "%%%%%%%%%\n%.P..  G%\n%%%%%%%%%";

/** Runs Pacman into the ghost twice, on a sideways phone. @param {import("./player.mjs").Player} player */
async function losesTwoLives(player) {
  await player.visit("");
  await player.sees("TRICADE");
  await player.drops("ambush", AMBUSH);
  await player.sees("Swipe");
  for (const lives of ["2", "1"]) {
    await player.swipes(400, 200, 60, 0);
    await player.sees("Lives", lives);
    await player.sees("Steer to go on");
  }
}

plays("a thumb from a swipe does not answer the offer, nor a double tap the results", SIDEWAYS, async (player, page) => {
  await losesTwoLives(player);
  // The swiping thumb comes to rest where the Play on button will appear.
  await player.touches(0, 430, 190);
  await player.touches(0, 490, 190);
  const [x, y] = await player.sees("Keep your");
  await player.lifts(0);
  assert.ok((await player.reads()).includes("No lives left"));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await player.sees("Play again");
  await player.sees("Points banked", "2");
});

plays("the dimmed rewind button does nothing under the offer", SIDEWAYS, async (player) => {
  await losesTwoLives(player);
  const [x, y] = await player.sees("[rewind]");
  await player.swipes(400, 200, 60, 0);
  await player.sees("Keep your");
  await player.touches(0, x, y);
  assert.ok((await player.reads()).includes("No lives left"));
  await player.lifts(0);
  await player.chooses("Bank");
  await player.sees("Your first score here");
});

plays("a held button does not dismiss the results of Monsters", SIDEWAYS, async (player) => {
  await player.visit("game=monsters&mode=level-8&seed=1");
  const [x, y] = await player.sees("[left]");
  await player.touches(0, x - 15, y);
  await player.sees("Play again");
  await player.lifts(0);
  assert.ok((await player.reads()).includes("Caught!"));
});

plays("taps that go on do not dismiss the results of Mines", SIDEWAYS, async (player, page) => {
  await player.visit("game=mines&mode=challenge&seed=1");
  await player.sees("Balls left");
  // Tap where the buttons of the results will appear. The taps are timed in frames, inside the page, so that
  // the game sees no longer pauses between them on a slow machine.
  await page.evaluate(async () => {
    const changedTouches = [new Touch({ identifier: 1, target: canvas, clientX: 400, clientY: 190 })];
    for (let tapsOnResults = 0; tapsOnResults < 15; ) {
      for (const type of ["touchstart", "touchend"]) {
        canvas.dispatchEvent(new TouchEvent(type, { changedTouches }));
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
      if (tapsOnResults > 0 || canvas.dataset.trace?.includes("Challenge done!")) tapsOnResults++;
    }
  });
  await player.sees("Play again");
  await player.sees("Challenge done!");
});

plays("a double click on Challenge or Resume fires no ball", DESKTOP, async (player, page) => {
  await player.visit("game=mines");
  for (const button of ["Challenge", "Resume"]) {
    await page.mouse.dblclick(...(await player.sees(button)), { delay: 30 });
    await player.sees("Balls left");
    assert.equal(await player.value("Balls left"), "20");
    await page.keyboard.press("Escape");
  }
});

plays("a resting thumb does not steer, and the other one still does", PHONE, async (player) => {
  await player.visit("game=pacman&seed=1");
  await player.sees("Swipe");
  await player.touches(1, 40, 650);
  await player.touches(0, 300, 500);
  await player.touches(1, 41, 651);
  assert.ok((await player.reads()).includes("Swipe"), "the game has not begun");
  await player.touches(0, 240, 500);
  await player.sees("Points", "4");
});

plays("a resting thumb does not aim, and the other one still does", PHONE, async (player) => {
  await player.visit("game=mines&mode=challenge&seed=1");
  await player.sees("[speed 50]");
  await player.touches(0, 300, 400);
  await player.touches(1, 40, 650);
  await player.touches(0, 300, 340);
  await player.touches(1, 41, 651);
  assert.equal(await player.speed(), "66");
});

plays("tapping Disappear does not stop a held direction", SIDEWAYS, async (player, page) => {
  await player.visit("game=monsters&seed=1");
  await player.touches(0, ...(await player.sees("[left]")));
  const toggle = await player.sees("Disappear");
  await player.touches(1, ...toggle);
  await player.lifts(1);
  await player.sees("Monsters", "frozen");
  // Wait for ten more steps. They happen only if the held button is still repeating.
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.split("toggle")[1]?.split("left").length > 10));
});

plays("a cancelled touch ends a rewind, and a tap that slips fires", SIDEWAYS, async (player) => {
  await player.visit("game=mines&mode=challenge&seed=1");
  await player.sees("Balls left", "20");
  // Send the events all at once. On a slow machine, waiting for each event would take so long that the
  // game would treat the finger as resting.
  await Promise.all([player.touches(0, 400, 200), player.touches(0, 400, 205), player.lifts(0)]);
  await player.sees("Balls left", "19");
  await player.sees("Hits", "1");
  await player.waitsFrames(60);
  await player.touches(0, ...(await player.sees("[rewind]")));
  await player.sees("Rewinding");
  await player.isInterrupted();
  await player.sees("Aim or fire to go on");
  assert.deepEqual([await player.value("Balls left"), await player.speed()], ["19", "50"]);
});

plays("a release outside the window ends a drag, and so does one that never arrives", DESKTOP, async (player, page) => {
  await player.visit("game=mines&mode=challenge&seed=1");
  await player.sees("[speed 50]");
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(1100, 300);
  await page.mouse.up();
  await page.mouse.move(600, 200);
  await page.mouse.down();
  const devTools = await player.devTools;
  await devTools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: 600, y: 450, buttons: 0 });
  assert.deepEqual([await player.speed(), await player.value("Balls left")], ["50", "20"]);
});

plays("forty trackpad events are one notch, and shortcuts are no game keys", DESKTOP, async (player, page) => {
  await player.visit("game=mines&seed=1");
  await page.mouse.move(...(await player.sees("Choose a speed")));
  for (let event = 0; event < 40; event++) await page.mouse.wheel(0, -3);
  assert.equal(await player.speed(), "51");
  await page.mouse.wheel(0, -120);
  assert.equal(await player.speed(), "52");
  await page.keyboard.press("Control+Shift+B");
  await page.keyboard.press("Meta+b");
  assert.ok(!(await player.reads()).includes("Autopilot"));
  await page.keyboard.press("b");
  await player.sees("Autopilot");
});

plays("a gamepad works the menu and a game, and unplugging it pauses", DESKTOP, async (player, page) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const gamepad = { index: 2, id: "Wireless Controller (Vendor: 054c)", connected: true, buttons, axes: [0, 0] };
    Object.assign(navigator, { getGamepads: () => [null, null, gamepad] });
  });
  /** Changes the made-up gamepad, and lets the game notice. @param {object} change */
  const sets = async (change) => {
    await page.evaluate((change) => void Object.assign(navigator.getGamepads()[2] ?? {}, change), change);
    await player.waitsFrames();
  };
  await player.visit("game=tag&mode=easy&seed=7");
  await player.sees("A gamepad is connected");
  // A held stick repeats. Nothing lies to the left of Start, so the focus stays however slow the frames are.
  await sets({ axes: [-0.9, 0] });
  await player.sees("Steer: Stick");
  await sets({ axes: [0, 0], buttons: [{ pressed: true }] });
  await player.sees("Hunter");
  await sets({ connected: false });
  await player.sees("Paused");
});
