import type { SoundName } from "../sound/samples";
import { sound, vibration } from "./settings";

export type { SoundName };

/** Later than this, a sound would belong to something else. */
const LATEST_MS = 300;
/** Two of a kind that are nearer than this are heard as one, only louder. */
const APART_MS = 45;
/** A speaker that is awake uses the battery, even in silence. */
const AWAKE_MS = 60_000;
/** Opening the speaker holds the page up, so the first tap is drawn before it. Safari counts this timer as the tap. */
const TAP_DRAWN_MS = 100;
/** A brief sound is heard often, so it has several takes, each as a hand would make it again. */
const [BRIEF_SECONDS, TAKES] = [0.5, 6];

let audio: AudioContext | undefined;
let rest = 0;
/** What is playing or waiting. */
const sounding = new Set<{ name: SoundName; due: number; stop(): void }>();
/** Kept, since working one out takes a cheap phone longer than a frame. */
const takes: Partial<Record<SoundName, AudioBuffer[]>> = {};

async function wake() {
  if (!audio) await new Promise((resolve) => setTimeout(resolve, TAP_DRAWN_MS));
  audio ??= new AudioContext();
  clearTimeout(rest);
  rest = setTimeout(() => audio?.suspend().catch(() => null), AWAKE_MS);
  return audio.resume().then(() => audio as AudioContext);
}

const isWanted = () => sound.get() && "AudioContext" in window;

function silence() {
  for (const { stop } of sounding) stop();
}

/**
 * Safari lets a speaker first wake only within a tap or a key, and may ask again after a call or a locked screen.
 * So every page listens, and the tap that starts a game is enough for its deal.
 */
export function readySoundOnTaps() {
  for (const gesture of ["click", "touchend", "keydown", "change"])
    addEventListener(gesture, () => (isWanted() ? wake().catch(() => null) : silence()));
  document.addEventListener("visibilitychange", () => document.hidden && silence());
}

/**
 * Plays a sound, and gives the function that stops it or calls it off. One that cannot be heard in time is
 * dropped, never kept for later. A hidden page only calls to one's turn.
 */
export function playSound(name: SoundName, afterMs = 0): () => void {
  const due = performance.now() + afterMs;
  const doubled = [...sounding].some((other) => other.name === name && Math.abs(other.due - due) < APART_MS);
  if (!isWanted() || doubled || (document.hidden && name !== "turn")) return () => undefined;

  let fadeOut: (() => void) | undefined;
  const own = { name, due, stop: () => void (sounding.delete(own) && fadeOut?.()) };
  sounding.add(own);
  // Until the first tap a browser leaves `wake` waiting.
  const missed = setTimeout(own.stop, afterMs + LATEST_MS);
  Promise.all([wake(), import("../sound/samples")])
    .then(([context, { RATE, render }]) => {
      if (!sounding.has(own)) return;
      clearTimeout(missed);
      function record() {
        const samples = render(name, Math.floor(Math.random() * 2 ** 30));
        const take = new AudioBuffer({ length: samples.length, sampleRate: RATE });
        take.copyToChannel(samples, 0);
        return take;
      }
      takes[name] ??= [record()];
      const kept = takes[name];
      const buffer = kept[Math.floor(Math.random() * kept.length)] as AudioBuffer;
      const [source, volume] = [new AudioBufferSourceNode(context, { buffer }), new GainNode(context)];
      source.connect(volume).connect(context.destination);
      source.start(context.currentTime + Math.max(0, due - performance.now()) / 1000);
      source.onended = () => {
        sounding.delete(own);
        // Not as a sound starts, since the table is being drawn just then.
        if (buffer.duration < BRIEF_SECONDS && kept.length < TAKES) kept.push(record());
      };
      fadeOut = () => {
        volume.gain.setTargetAtTime(0, context.currentTime, 0.015);
        source.stop(context.currentTime + 0.1);
      };
    })
    .catch(own.stop);
  return own.stop;
}

/** Calls a player whose turn, or whose game, has come. */
export function summon(aloud = true) {
  if (aloud) playSound("turn", 400);
  if (vibration.get()) navigator.vibrate?.([90, 60, 90]);
}
