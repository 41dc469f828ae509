import { sound, vibration } from "./settings";

let audio: AudioContext | undefined;

// Browsers let sound start only from a tap or a key. The one that turns the setting on ends in a change.
for (const gesture of ["click", "change"]) {
  addEventListener(gesture, () => {
    if (!sound.get()) return;
    audio ??= new AudioContext();
    void audio.resume();
  });
}

/** Connects a source to the speakers through a short fade. */
function ring(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  seconds: number,
  volume: number,
) {
  const { context } = source;
  const start = context.currentTime + delay;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(gain).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

export function chime(...frequencies: number[]) {
  frequencies.forEach((frequency, index) => {
    if (!audio || !sound.get()) return;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    ring(note, note, 0.3 + index * 0.13, 0.6, 0.25);
  });
}

export function rustle(cards: number) {
  if (!audio || !sound.get()) return;
  const buffer = audio.createBuffer(1, audio.sampleRate / 5, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  for (let card = 0; card < cards; card++) {
    const noise = new AudioBufferSourceNode(audio, { buffer });
    ring(
      noise,
      noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 2400 })),
      card * 0.08,
      0.15,
      0.4,
    );
  }
}

/** Calls a player whose turn, or whose game, has come. */
export function summon() {
  chime(659, 880);
  if (vibration.get()) navigator.vibrate?.([90, 60, 90]);
}
