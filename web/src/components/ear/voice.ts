/** The browser's speech synthesis, one sentence after another. */
import { dialect, language, speaksAloud, voiceName, voiceRate } from "../../device/settings";
import { inMemory } from "../../device/store";
import { minusInWords } from "./minus";

const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const REGIONS = { spain: "es", argentina: "ar", uruguay: "uy" };
/** Apple lists its toy voices before the real ones. */
const TOY = /eloquence|speech\.synthesis/;

/** Some browsers never report that a sentence began, or that it ended. */
const START_MS = 2500;
const LETTER_MS = 130;
/** Where nothing waits for the voice, it must not fall ever further behind. */
const LONGEST_QUEUE = 8;

const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.toLowerCase().split(/[-_]/);

/** The language's voices, best first. One on the device needs no network, and sends nobody the cards. */
export function voices() {
  const region = REGIONS[dialect.get()];
  function merit(voice: SpeechSynthesisVoice) {
    const from = tagOf(voice)[1];
    const accent = from === region ? 4 : (from === "es") === (region === "es") ? 2 : 0;
    return +voice.localService * 16 + +!TOY.test(voice.voiceURI) * 8 + accent + +voice.default;
  }
  const all = synthesis?.getVoices() ?? [];
  return all.filter((voice) => tagOf(voice)[0] === language.get()).sort((a, b) => merit(b) - merit(a));
}

export const speaking = inMemory(false);
/** Each text that waits, as its sentences. */
let queue: string[][] = [];
let current: SpeechSynthesisUtterance | undefined;
let timer = 0;

function sayNext() {
  clearTimeout(timer);
  queue = queue.filter(({ length }) => length);
  const sentence = queue[0]?.shift();
  current = sentence ? new SpeechSynthesisUtterance(sentence) : undefined;
  speaking.set(!!sentence);
  if (!current || !sentence) return;
  const utterance = current;
  // Asked each time, since voices load late.
  const known = voices();
  const voice = known.find(({ name }) => name === voiceName.get()) ?? known[0];
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang.replace("_", "-") ?? language.get();
  utterance.rate = voiceRate.get();
  utterance.onend = utterance.onerror = () => current === utterance && sayNext();
  function cutShort() {
    current = undefined;
    synthesis?.cancel();
    sayNext();
  }
  timer = setTimeout(() => {
    if (synthesis?.speaking) timer = setTimeout(cutShort, (sentence.length * LETTER_MS) / utterance.rate);
    else sayNext();
  }, START_MS);
  synthesis?.speak(utterance);
}

/** After whatever is being said. It goes a sentence at a time, since Chrome's voices stop in a long text. */
export function speak(text: string, always = false) {
  if (!synthesis || !(always || speaksAloud.get())) return;
  const sentences = minusInWords(text).match(/\S.*?([.!?](?= )|$)/g);
  if (!sentences) return;
  queue = [...queue, sentences].slice(-LONGEST_QUEUE);
  if (!current) sayNext();
}

/** Drops all that waits but the latest news. */
export function catchUp() {
  queue = queue.slice(-1);
}

export function hush() {
  if (!current) return;
  queue = [];
  sayNext();
  synthesis?.cancel();
}

// iOS stays silent until it has been made to speak during a tap.
let woken = false;
for (const gesture of ["click", "keydown"])
  addEventListener(
    gesture,
    () => {
      if (woken || !speaksAloud.get()) return;
      woken = true;
      synthesis?.speak(new SpeechSynthesisUtterance(""));
    },
    { capture: true },
  );
addEventListener("pagehide", hush);
