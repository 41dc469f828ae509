import { useState } from "preact/hooks";
import { type Language, language, largeCards, rivalsTalk, sound } from "../../device/settings";
import { HAS_SERVER } from "../../device/site";
import { DialectField } from "../rules/later";
import { TableSettings } from "../table/TableSettings";
import { Choices, Switch } from "./fields";
import { later } from "./later";
import { useUiText } from "./text";

const LANGUAGES: [Language, string][] = [
  ["es", "Español"],
  ["en", "English"],
];

const OwnTable = later(async () => (await import("../deck/choosing/OwnTable")).OwnTable);
const EarSettings = later(async () => (await import("../ear/EarSettings")).EarSettings);
const NoticesButton = later(async () => (await import("../notices/NoticesButton")).NoticesButton);

export function Settings() {
  const t = useUiText();
  const [choosing, choose] = useState(false);
  const [listening, listen] = useState(false);
  return (
    <div class="stack tight">
      <Switch label={t.largeCards} checked={largeCards.use()} onChange={largeCards.set} />
      <details class="fold" onToggle={() => listen(true)}>
        <summary>{HAS_SERVER ? t.byEarAndNotices : t.byEar}</summary>
        <div class="stack tight">
          <Switch label={t.sound} note={t.soundNote} checked={sound.use()} onChange={sound.set} />
          {listening && HAS_SERVER && <NoticesButton />}
          {listening && <EarSettings />}
        </div>
      </details>
      <details class="fold" onToggle={() => choose(true)}>
        <summary>{t.ownTable}</summary>
        {choosing && <OwnTable />}
      </details>
      <details class="fold">
        <summary>{t.playing}</summary>
        <div class="stack tight">
          <Switch label={t.rivalsTalk} checked={rivalsTalk.use()} onChange={rivalsTalk.set} />
          <TableSettings />
        </div>
      </details>
      <Choices label={t.language} value={language.use()} options={LANGUAGES} onChange={language.set} />
      <DialectField />
    </div>
  );
}
