import { type Language, language, largeCards, sound } from "../../device/settings";
import { TableSettings } from "../table/TableSettings";
import { Choices, Switch } from "./fields";
import { useUiText } from "./text";

const LANGUAGES: [Language, string][] = [
  ["es", "Español"],
  ["en", "English"],
];

export function Settings() {
  const t = useUiText();
  return (
    <div class="stack tight">
      <Switch label={t.largeCards} checked={largeCards.use()} onChange={largeCards.set} />
      <Switch label={t.sound} note={t.soundNote} checked={sound.use()} onChange={sound.set} />
      <TableSettings />
      <Choices label={t.language} value={language.use()} options={LANGUAGES} onChange={language.set} />
    </div>
  );
}
