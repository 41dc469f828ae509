import { sound, speaksAloud } from "../../device/settings";
import { playSound } from "../../device/sounds";
import { texts } from "../../i18n";
import { Button } from "../controls/Button";
import { hush } from "../ear/voice";

const useText = texts({
  es: {
    on: "Sonido",
    off: "Silencio",
    voice: "Solo voz",
    turnOff: "Quitar",
    turnOn: "poner",
    what: "el sonido de las cartas",
  },
  en: {
    on: "Sound",
    off: "Muted",
    voice: "Voice only",
    turnOff: "Turn off",
    turnOn: "turn on",
    what: "the cards' sound",
  },
});

export function Mute() {
  const t = useText();
  const on = sound.use();
  const off = speaksAloud.use() ? t.voice : t.off;
  function toggle() {
    hush();
    sound.set(!on);
    playSound("snap");
  }
  return (
    <Button
      look="quiet"
      icon={on ? "sound" : "muted"}
      aria-label={`${on ? t.turnOff : `${off}: ${t.turnOn}`} ${t.what}`}
      onClick={toggle}
    >
      {on ? t.on : off}
    </Button>
  );
}
