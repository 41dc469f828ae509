import { useId } from "preact/hooks";
import { beatenLevels, chosenLevel } from "../../device/solo";
import { Portrait } from "../portraits/Portrait";
import { LADDER, type Rung, suggested, useRival } from "./ladder";
import { useLadderText } from "./ladderText";
import { useSetupText } from "./text";

interface Props {
  /** A choice for one game. Without these it is the device's own. */
  rival?: Rung;
  onChange?(rival: Rung): void;
}

/** The rivals by face, with the habit of the one chosen. All are open from the start. */
export function LevelField({ onChange = ({ level }) => chosenLevel.set(level), ...props }: Props) {
  const t = useLadderText();
  const { levels } = useSetupText();
  const group = useId();
  const [usual, beaten] = [useRival(), beatenLevels.use()];
  const { rival = usual } = props;
  const next = suggested(beaten);
  return (
    <fieldset class="field">
      <legend>{t.rival}</legend>
      <div class="ladder">
        {LADDER.map(({ level, name, portrait }, rung) => (
          <label key={level}>
            <input
              type="radio"
              name={group}
              checked={level === rival.level}
              onChange={() => onChange(LADDER[rung] as Rung)}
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
