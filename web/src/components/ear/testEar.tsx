/** For tests: a screen reader, and a voice that ends a sentence when it is told to. */
import { type ComponentChild, render } from "preact";
import { onTestFinished, vi } from "vitest";
import { after } from "../../testing";

/** Draws a page with its live region. Gives the function that tells the lines heard since it was last called. */
export async function listening(content?: ComponentChild) {
  const { Announcer } = await import("./announce");
  const page = document.body.appendChild(document.createElement("main"));
  render([content, <Announcer key="region" />], page);
  onTestFinished(() => {
    render(null, page);
    page.remove();
  });
  const known = new WeakSet<Element>();
  return async () => {
    await after(400);
    const lines = [...document.querySelectorAll(".announcer > p")].filter((line) => !known.has(line));
    for (const line of lines) known.add(line);
    return lines.map(({ textContent }) => textContent.trim());
  };
}

export function fakeVoice() {
  const voice = {
    utterances: [] as SpeechSynthesisUtterance[],
    voices: [] as object[],
    speaking: true,
    getVoices: () => voice.voices,
    speak: (utterance: SpeechSynthesisUtterance) => utterance.text && voice.utterances.push(utterance),
    cancel: () => null,
    finish: () => (voice.utterances.at(-1) as unknown as { onend(): void }).onend(),
    said: () => voice.utterances.map(({ text }) => text),
  };
  vi.stubGlobal("speechSynthesis", voice);
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(public text: string) {}
    },
  );
  return voice;
}
