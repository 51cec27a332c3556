// Sound effects and music, synthesised from one pentatonic scale so that nothing can clash.

import { computed, effect } from "@preact/signals";
import { option, snapshot } from "./model/store";

export type Effect = "place" | "note" | "erase" | "refusal" | "win";

/** Plays a sound, if effects are on. */
export function playEffect(event: Effect | undefined, digit = 5): void {
  if (!option("board.soundEffects")) return;
  if (event === "place") tone(digit + 4, 0.35, 0.07);
  if (event === "note") tone(digit + 9, 0.1, 0.03);
  if (event === "erase") tone(3, 0.12, 0.05);
  if (event === "refusal") [1, 0].forEach((degree, i) => tone(degree, 0.16, 0.07, i * 0.09));
  if (event === "win") [5, 7, 8, 10, 12].forEach((degree, i) => tone(degree, 0.9, 0.06, i * 0.11));
}

const SEMITONES = [0, 2, 4, 7, 9];
const LOWEST_HZ = 196;
const BAR_SECONDS = 4;
/** The root of each bar, as a degree of the scale. */
const ROOTS = [0, -1, -3, -2];

let context: AudioContext | undefined;

/** A soft note that swells and dies away. Times are in seconds. */
function tone(degree: number, length: number, volume: number, delay = 0): void {
  const audio = (context ??= new AudioContext());
  // A browser keeps sound off until the first click or key, and would then play all it missed.
  if (audio.state === "suspended" && !navigator.userActivation.hasBeenActive) return;
  void audio.resume();
  const octave = Math.floor(degree / SEMITONES.length);
  const semitones = 12 * octave + (SEMITONES[degree - octave * SEMITONES.length] ?? 0);
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency: LOWEST_HZ * 2 ** (semitones / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + length * 0.05);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** A held chord, and a few notes that wander above it. */
function playBar(root: number): void {
  for (const interval of [0, 3, 7]) tone(root + interval, BAR_SECONDS * 2, 0.018);
  for (let beat = 0; beat < BAR_SECONDS; beat++) {
    if (Math.random() < 0.6) tone(root + 7 + Math.floor(Math.random() * 5), 2.5, 0.014, beat);
  }
}

const musicPlays = computed(
  () =>
    option("board.music") && snapshot.value?.visible && snapshot.value.state.status !== "paused",
);

effect(() => {
  if (!musicPlays.value) return undefined;
  let bar = 0;
  const next = () => playBar(ROOTS[bar++ % ROOTS.length] ?? 0);
  next();
  const timer = setInterval(next, BAR_SECONDS * 1000);
  return () => clearInterval(timer);
});
