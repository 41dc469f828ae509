import { quickThrow, type Speed, speed, vibration } from "../../device/settings";
import { Choices, Switch } from "../controls/fields";
import { useTableText } from "./text";

/** How this device plays. */
export function TableSettings() {
  const t = useTableText();
  return (
    <>
      {"vibrate" in navigator && (
        <Switch label={t.vibration} checked={vibration.use()} onChange={vibration.set} />
      )}
      <Switch
        label={t.quickThrow}
        note={t.quickThrowNote}
        checked={quickThrow.use()}
        onChange={quickThrow.set}
      />
      <Choices
        label={t.speed}
        value={speed.use()}
        options={Object.entries(t.speeds) as [Speed, string][]}
        onChange={speed.set}
      />
    </>
  );
}
