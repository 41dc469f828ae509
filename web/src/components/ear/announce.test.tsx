import { render } from "preact";
import { expect, onTestFinished, test, vi } from "vitest";
import { after, plant } from "../../testing";
import { fakeVoice, listening } from "./testEar";

test("two sentences in a row are both heard, and the same one twice is heard twice", async () => {
  const heard = await listening();
  const { announce } = await import("./announce");
  announce("Uno.");
  announce("Dos.");
  expect(await heard()).toEqual(["Uno. Dos."]);
  announce("Uno. Dos.");
  expect(await heard()).toEqual(["Uno. Dos."]);
});

test("news goes to the window on top, and to the page if that closes meanwhile", async () => {
  await listening();
  const { announce } = await import("./announce");
  const { Dialog } = await import("../controls/Dialog");
  const box = document.body.appendChild(document.createElement("div"));
  onTestFinished(() => box.remove());
  render(<Dialog title="" onClose={() => null} children="" />, box);
  announce("Dentro.");
  await after(200);
  expect(box.querySelector(".announcer")?.textContent).toContain("Dentro.");
  announce("Fuera.");
  render(null, box);
  await after(200);
  expect(document.querySelector(".announcer")?.textContent?.trim()).toBe("Fuera.");
});

test("one's own card reaches the voice only by being asked for, and never by “say that again”", async () => {
  plant("speaksAloud", true);
  const voice = fakeVoice();
  const heard = await listening();
  const { answer, confide, forgetSaid, repeat } = await import("./announce");
  confide("Robas el 7.", "Robas.");
  await heard();
  repeat("Nada.");
  expect(await heard()).toEqual(["Robas el 7."]);
  answer("El 7.");
  expect(voice.said()).toEqual(["Robas.", "Robas.", "El 7."]);
  forgetSaid();
  repeat("Nada.");
  expect(await heard()).toEqual(["Nada."]);
});

test("nothing is spoken unless the device is set to speak", async () => {
  const voice = fakeVoice();
  (await import("./announce")).answer("Hola.");
  expect(voice.said()).toEqual([]);
});

test.each([
  ["spain", "Mónica"],
  ["argentina", "Diego"],
  ["uruguay", "Paulina"],
])("in %s, voices that load late are chosen by device and accent", async (dialect, name) => {
  plant("speaksAloud", true);
  plant("language", "es");
  plant("dialect", dialect);
  const voice = fakeVoice();
  const { speak } = await import("./voice");
  speak("Uno. Dos.");
  voice.voices = [
    { name: "Red", lang: "es-UY", localService: false },
    { name: "Daniel", lang: "en-GB" },
    { name: "Eddy", lang: "es-ES", voiceURI: "com.apple.eloquence.es-ES.Eddy" },
    { name: "Paulina", lang: "es_MX" },
    { name: "Diego", lang: "es-AR" },
    { name: "Mónica", lang: "es-ES" },
  ].map((each) => ({ localService: true, default: false, voiceURI: "", ...each }));
  voice.finish();
  expect(voice.utterances.map(({ voice, lang }) => voice?.name ?? lang)).toEqual(["es", name]);
});

test.each([true, false])("a sentence that never ends does not stop the next (begun: %s)", async (begun) => {
  plant("speaksAloud", true);
  const voice = fakeVoice();
  voice.speaking = begun;
  const { speak, speaking } = await import("./voice");
  speak("Uno. Dos.");
  await after(2000);
  expect(voice.said()).toEqual(["Uno."]);
  await after(6000);
  expect([voice.said(), speaking.get()]).toEqual([["Uno.", "Dos."], false]);
});

test("a browser with no synthesis still announces, and nothing waits for it", async () => {
  plant("speaksAloud", true);
  vi.stubGlobal("speechSynthesis", undefined);
  const heard = await listening();
  (await import("./announce")).announce("Hola.");
  expect([await heard(), (await import("./voice")).speaking.get()]).toEqual([["Hola."], false]);
});

test.each([
  ["spain", "4o 5o J", "Escalera de oros: 4, 5 y comodín."],
  ["spain", "10o 10c 10b", "Trío de sotas: oros, copas y bastos."],
  ["argentina", "1o 1c J", "Pierna de ases: oros, copas y comodín."],
  ["spain", "1o 2o J", "Escalera de oros: as, 2 y comodín."],
  ["spain", "5c 1o 7c", "Escalera de copas: 5, as de oros y 7."],
  ["spain", "2o 2o 1o", "Trío de doses: oros, oros y as de oros."],
])("in %s, %s is a group with a name", async (dialect, cards, words) => {
  plant("language", "es");
  plant("dialect", dialect);
  const { handInWords } = await import("./hands");
  expect(handInWords([cards.split(" ")], [])).toBe(`${words} Sin sueltas.`);
});
