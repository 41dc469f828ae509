import { useId } from "preact/hooks";
import { beatenLevels, chosenLevel } from "../../device/solo";
import { Portrait } from "../portraits/Portrait";
import { LADDER, suggested, useRival } from "./ladder";
import { useLadderText } from "./ladderText";
import { useSetupText } from "./text";

/** The rivals by face, with the habit of the one chosen. All are open from the start. */
export function LevelField() {
  const t = useLadderText();
  const { levels } = useSetupText();
  const group = useId();
  const [rival, beaten] = [useRival(), beatenLevels.use()];
  const next = suggested(beaten);
  return (
    <fieldset class="field">
      <legend>{t.rival}</legend>
      <div class="ladder">
        {LADDER.map(({ level, name, portrait }) => (
          <label key={level}>
            <input
              type="radio"
              name={group}
              checked={level === rival.level}
              onChange={() => chosenLevel.set(level)}
            />
            <Portrait portrait={portrait} />
            <b>{name}</b>{" "}
            {level === next?.level && beaten.length > 0 ? (
              <small class="up-next">{t.next}</small>
            ) : (
              <small>{beaten.includes(level) ? `✓ ${t.beaten}` : levels[level]}</small>
            )}
          </label>
        ))}
      </div>
      <p class="habit" aria-live="polite">
        <b>{rival.name}</b> {t.habits[rival.level]}
      </p>
    </fieldset>
  );
}
