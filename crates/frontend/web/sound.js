// Plays the game's clips through Web Audio.
"use strict";

/** A mix louder than this, in decibels, is turned down, so that it does not clip. */
const LOUDEST = -4;
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

/** @type {AudioBuffer[]} */
const clips = [];
/** @type {GainNode | undefined} What clips play into, once the player has done something. */
let volume;
let wantedGain = 0;

/** A browser lets sound start, or go on after an interruption, only during a gesture. */
function unlockSound() {
  if (!volume) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: LOUDEST, knee: 0, ratio: 20, attack: 0 });
    volume = new GainNode(context, { gain: wantedGain });
    volume.connect(limiter).connect(context.destination);
  }
  const context = /** @type {AudioContext} */ (volume.context);
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of GESTURES) addEventListener(gesture, unlockSound, { capture: true });

/** @param {number} sampleRate @param {Float32Array<ArrayBuffer>} samples */
function addClip(sampleRate, samples) {
  const clip = new AudioBuffer({ length: samples.length, sampleRate });
  clip.copyToChannel(samples, 0);
  clips.push(clip);
}

/** @param {number} number */
function playClip(number) {
  // Clips that were started in silence would all sound at once when it ends.
  if (volume?.context.state !== "running") return;
  const source = new AudioBufferSourceNode(volume.context, { buffer: clips[number] });
  source.connect(volume);
  source.start();
}

/** @param {number} gain */
function setGain(gain) {
  wantedGain = gain;
  if (volume) volume.gain.value = gain;
}
