import { expect, test, vi } from "vitest";
import { after, plant } from "../testing";

/** A page whose speaker, like a browser's, stays asleep until a tap. */
async function open() {
  const heard = { starts: [] as number[], stopped: 0 };
  let tap = () => {};
  const awake = new Promise<void>((resolve) => (tap = resolve));
  let opened = 0;
  class Node {
    order = ++opened;
    gain = { setTargetAtTime: vi.fn() };
    currentTime = 0;
    copyToChannel = vi.fn();
    connect = () => this;
    resume = () => awake;
    start = (at: number) => heard.starts.push(at);
    stop = () => heard.stopped++;
  }
  for (const name of ["AudioContext", "AudioBuffer", "AudioBufferSourceNode", "GainNode"])
    vi.stubGlobal(name, Node);
  const [sounds, { sound }] = await Promise.all([import("./sounds"), import("./settings")]);
  sounds.readySoundOnTaps();
  dispatchEvent(new Event("click"));
  const openedInTheTap = opened > 0;
  await after(1000);
  const settle = () => vi.dynamicImportSettled().then(() => after(0));
  return { ...sounds, sound, heard, tap, settle, openedInTheTap, opened };
}

test("sound is on from the start, and what could not be heard before the first tap is not kept for it", async () => {
  const { playSound, heard, tap, settle } = await open();
  playSound("riffle");
  await after(1000);
  playSound("snap", 240);
  tap();
  await settle();
  expect(heard.starts).toEqual([0.24]);
});

test("the first tap opens the speaker, though not before it has been drawn", async () => {
  expect(await open()).toMatchObject({ openedInTheTap: false, opened: 1 });
});

test("someone who had turned it off hears nothing", async () => {
  plant("sound", false);
  const { playSound, heard, tap, settle } = await open();
  tap();
  playSound("snap");
  await settle();
  expect(heard.starts).toEqual([]);
});

test("moves that arrive together sound once, and one that is called off does not", async () => {
  const { playSound, heard, tap, settle } = await open();
  tap();
  for (let move = 0; move < 8; move++) playSound("snap");
  playSound("flip", 500)();
  await settle();
  expect(heard.starts).toEqual([0]);
});

test("muting or hiding the page stops what sounds, and a hidden page only calls to one's turn", async () => {
  const { playSound, sound, heard, tap, settle } = await open();
  tap();
  playSound("knock");
  await settle();
  sound.set(false);
  dispatchEvent(new Event("click"));
  expect(heard.stopped).toBe(1);

  sound.set(true);
  playSound("knock");
  await settle();
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  document.dispatchEvent(new Event("visibilitychange"));
  playSound("snap", 100);
  playSound("turn", 400);
  await settle();
  expect(heard).toEqual({ starts: [0, 0, 0.4], stopped: 2 });
});
