// Tells the game what the gamepads have done. A browser shows a gamepad only after a button on it
// has been pressed, and has no events for its buttons, so each frame compares them with the last.
"use strict";

/** A browser gives a gamepad's maker only within its name, as a USB vendor number or as words. */
const VENDORS = /** @type {const} */ ([
  [0x054c, /054c|dualshock|dualsense/i],
  [0x057e, /057e|joy-con|pro controller/i],
]);

/** @type {Map<number, {pressed: boolean[], x: number, y: number}>} */
const knownGamepads = new Map();

/** Returns, as JSON, a list of changes. Each is a gamepad's number, a word, and two numbers. */
function gamepadChanges() {
  const gamepads = [...(navigator.getGamepads?.() ?? [])].flatMap((it) => (it?.connected ? [it] : []));
  /** @type {[number, string, number, number][]} */
  const changes = [];
  for (const index of knownGamepads.keys()) {
    if (gamepads.some((gamepad) => gamepad.index === index)) continue;
    knownGamepads.delete(index);
    changes.push([index, "disconnected", 0, 0]);
  }
  for (const { index, id, buttons, axes } of gamepads) {
    const now = { pressed: buttons.map((button) => button.pressed), x: axes[0] ?? 0, y: axes[1] ?? 0 };
    // The press that has revealed a gamepad does nothing else, or it would end the pause at once.
    const before = knownGamepads.get(index) ?? now;
    if (before === now) changes.push([index, "connected", VENDORS.find(([, name]) => name.test(id))?.[0] ?? 0, 0]);
    now.pressed.forEach((isDown, button) => {
      if (isDown !== before.pressed[button]) changes.push([index, "button", button, Number(isDown)]);
    });
    if (now.x !== before.x || now.y !== before.y) changes.push([index, "stick", now.x, now.y]);
    knownGamepads.set(index, now);
  }
  return changes.length > 0 && JSON.stringify(changes);
}
