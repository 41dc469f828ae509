import { useEffect, useState } from "preact/hooks";
import {
  screenReader,
  singleKeys,
  speaksAloud,
  speaksCards,
  voiceName,
  voiceRate,
} from "../../device/settings";
import { Choices, Select, Switch } from "../controls/fields";
import { useEarText } from "./text";
import { hush, speak, voices } from "./voice";

const RATES = [0.8, 1, 1.4] as const;

function useVoices() {
  const [, redraw] = useState({});
  useEffect(() => {
    const loaded = () => redraw({});
    globalThis.speechSynthesis?.addEventListener("voiceschanged", loaded);
    return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", loaded);
  }, []);
  return voices();
}

export function KeysSwitch() {
  const t = useEarText();
  return (
    <Switch
      label={t.singleKeys}
      note={t.singleKeysNote}
      checked={singleKeys.use()}
      onChange={singleKeys.set}
    />
  );
}

export function EarSettings() {
  const t = useEarText();
  const [speaks, cards, name, rate] = [
    speaksAloud.use(),
    speaksCards.use(),
    voiceName.use(),
    voiceRate.use(),
  ];
  const known = useVoices();
  /** Each choice is heard at once. */
  const tried =
    <T,>(set: (value: T) => void) =>
    (value: T) => {
      set(value);
      hush();
      speak(t.speaksNow);
    };
  return (
    <div class="stack tight">
      <Switch label={t.speaks} note={t.speaksNote} checked={speaks} onChange={tried(speaksAloud.set)} />
      {speaks && (
        <>
          {!known.length && <p class="note">{t.noVoice}</p>}
          <Switch label={t.speaksCards} note={t.speaksCardsNote} checked={cards} onChange={speaksCards.set} />
          {known.length > 1 && (
            <Select
              label={t.voice}
              value={(known.find((voice) => voice.name === name) ?? known[0])?.name ?? ""}
              options={known.map(({ name, localService }) => [
                name,
                localService ? name : t.overNetwork(name),
              ])}
              onChange={tried(voiceName.set)}
            />
          )}
          <Choices
            label={t.rate}
            value={rate}
            options={RATES.map((rate, index) => [rate, t.rates[index] ?? ""])}
            onChange={tried(voiceRate.set)}
          />
        </>
      )}
      <Switch
        label={t.screenReader}
        note={t.screenReaderNote}
        checked={screenReader.use()}
        onChange={screenReader.set}
      />
      <KeysSwitch />
    </div>
  );
}
