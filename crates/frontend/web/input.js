// What miniquad's gl.js leaves out of the mouse and the keyboard.
"use strict";

const MAIN_BUTTON = 0;
let isMouseDown = false;

// With the capture, a release outside the window still arrives.
canvas.addEventListener("pointerdown", (event) => {
  if (event.pointerType === "touch" || event.button !== MAIN_BUTTON) return;
  isMouseDown = true;
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener("mouseup", (event) => {
  if (event.button === MAIN_BUTTON) isMouseDown = false;
});

// Should it get lost all the same, the next move shows that. Ending the press off the canvas makes
// it no click.
canvas.addEventListener("pointermove", (event) => {
  if (!isMouseDown || event.pointerType === "touch" || event.buttons !== 0) return;
  isMouseDown = false;
  wasm_exports?.mouse_up(-1, -1, MAIN_BUTTON);
});

// gl.js never reports Meta, so Meta+B would be B. Capturing keeps its handler from seeing the key.
addEventListener(
  "keydown",
  (event) => {
    if (!event.metaKey) return;
    event.stopPropagation();
    wasm_exports?.key_down(into_sapp_keycode(event.code), SAPP_MODIFIER_SUPER, event.repeat);
  },
  { capture: true },
);

// gl.js also tries to prevent a cancellation, which cannot be done and is logged as an error.
addEventListener("touchcancel", (event) => (event.preventDefault = () => {}), { capture: true });

// In the editor Ctrl+S saves the level. The browser would offer to save the page as well.
addEventListener(
  "keydown",
  (event) => {
    const isEditing = new URLSearchParams(location.search).has("edit");
    if (isEditing && (event.ctrlKey || event.metaKey) && event.code === "KeyS") event.preventDefault();
  },
  { capture: true },
);
