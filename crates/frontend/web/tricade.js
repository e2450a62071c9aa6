// The services that the page offers to the game. The game calls them through `src/browser/bridge.rs`.
"use strict";

const parameters = new URLSearchParams(location.search);
/** @type {Uint8Array} */
let answer = new Uint8Array();

/** @param {Uint8Array} bytes */
const decode = (bytes) => new TextDecoder().decode(bytes);

/** Returns, as JSON, the local date's digits, the minutes ahead of UTC, and the seconds until midnight. */
function localTime() {
  const now = new Date();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const secondsLeft = Math.ceil((new Date(year, month, day + 1).getTime() - now.getTime()) / 1000);
  return JSON.stringify([year * 10000 + (month + 1) * 100 + day, -now.getTimezoneOffset(), secondsLeft]);
}

/**
 * Each service returns its answer. `false` is no answer, and `true` is an empty answer.
 * @type {Record<string, (argument: string, data: Uint8Array) => string | Uint8Array | boolean | null | void>}
 */
const services = {
  read: readFile,
  write: (name, bytes) => writeFile(name, decode(bytes)),
  remove: removeFile,
  list: (folder) => JSON.stringify(listFiles(folder)),
  mayDeleteStorage,
  takeStorageReminder,

  localTime,
  gamepadChanges,
  parameter: (name) => parameters.get(name),
  setAddress: (ending, depth) => setAddress(ending, Number(decode(depth))),
  trail,
  noteTrail,
  openCodeInAddress,
  graphics,
  fitCanvas: () => String(fitCanvas()),
  mirror: (focused, json) => mirror(JSON.parse(decode(json)), focused),

  chooseFile: () => chooser.click(),
  nextFileName: () => files[0]?.name,
  takeFile: () => files.shift()?.bytes,
  download: (name, bytes) => download(fileOf(name, bytes)),

  site: () => location.origin + location.pathname,
  copy: (text) => void copy(text),
  paste: () => void paste(),
  hasShareSheet: () => "share" in navigator,
  sendText: (text) => void sendText(text),
  sendFile: (name, bytes) => void sendFile(fileOf(name, bytes)),
  takeClipboardNews: () => clipboardNews.shift(),

  addClip: (sampleRate, bytes) => addClip(Number(sampleRate), new Float32Array(bytes.slice().buffer)),
  playClip: (number) => playClip(Number(number)),
  setGain: (gain) => setGain(Number(gain)),

  started() {
    showMessage("");
    void startWorker();
  },
  hasTouch: () => matchMedia("(pointer: coarse)").matches,
  ask: (question, usual) => prompt(question, decode(usual)),
  // A browser allows entering fullscreen only just after a click or a key press.
  enterFullscreen() {
    if (navigator.userActivation?.isActive) void document.body.requestFullscreen?.().catch(() => {});
  },
  leaveFullscreen() {
    if (document.fullscreenElement) void document.exitFullscreen();
  },
  isFullscreen: () => Boolean(document.fullscreenElement),
  hasFullscreen: () => Boolean(document.fullscreenEnabled),
  trace(json) {
    canvas.dataset.trace = json;
  },
};

/** @param {number} address @returns {number} */
function call(address) {
  const words = new Uint32Array(wasm_memory.buffer, address, 6);
  const [service, argument, data] = [0, 2, 4].map(
    (index) => new Uint8Array(wasm_memory.buffer, words[index], words[index + 1]),
  );
  try {
    const result = services[decode(service)](decode(argument), data);
    if (result === null || result === undefined || result === false) return -1;
    answer = result instanceof Uint8Array ? result : new TextEncoder().encode(result === true ? "" : result);
    return answer.length;
  } catch (error) {
    answer = new TextEncoder().encode(error instanceof Error ? error.message : String(error));
    return -2 - answer.length;
  }
}

// gl.js stops the page with an alert if WebGL lacks depth textures, as it does in WebKitGTK. The game
// needs none. If WebGL is missing altogether, the page's own message stays and says so.
window.alert = console.warn;

miniquad_add_plugin({
  register_plugin(imports) {
    imports.env.tricade_call = call;
    imports.env.tricade_fetch = (/** @type {number} */ address) => {
      new Uint8Array(wasm_memory.buffer, address, answer.length).set(answer);
    };
  },
});

async function loadProgram() {
  const response = await fetch(`tricade-${BUILD}.wasm`);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  // gl.js needs the program to have its proper type, which not every host gives it.
  load(URL.createObjectURL(new Blob([await response.blob()], { type: "application/wasm" })));
}

loadProgram().catch((error) => showMessage(`Tricade could not be loaded (${error.message}). Reload the page to try again.`));
