import type { ComponentChildren } from "preact";
import { Button } from "../../components/controls/Button";
import { Icon, type IconName } from "../../components/controls/Icon";
import type { Mark, Place } from "./places";
import type { Stepping } from "./stepping";
import { useReviewText } from "./text";

interface Props {
  stepping: Stepping;
  /** The slips on either side, if there are any to go through. */
  slips?: { previous?: Mark; next?: Mark };
  /** Whether stepping is the next thing to do. */
  leads: boolean;
  onStep(place: Place): void;
  onSlip(mark: Mark): void;
  /** What led to this frame. */
  children: ComponentChildren;
}

/** The controls that step through the game. They stay under the thumb. */
export function Dock({ stepping, slips, leads, onStep, onSlip, children }: Props) {
  const t = useReviewText();
  const { here, last, earlier, back, forward, later } = stepping;
  const step = (icon: IconName, label: string, place?: Place) => (
    <Button
      icon={icon}
      look={icon === "forward" && leads ? "primary" : undefined}
      class={`to-${icon}`}
      aria-label={label}
      title={label}
      aria-disabled={!place}
      onClick={place && (() => onStep(place))}
    />
  );
  const slip = (icon: IconName, label: string, mark?: Mark) => (
    <Button
      look="quiet"
      class={`to-slip to-${icon}`}
      aria-label={label}
      title={label}
      aria-disabled={!mark}
      onClick={mark && (() => onSlip(mark))}
    >
      <Icon name={icon} />
      {t.slip}
    </Button>
  );
  return (
    <div class="dock">
      {children}
      <div class="dock-track">
        {slips && slip("back", t.previousSlip, slips.previous)}
        <input
          type="range"
          aria-label={t.step}
          max={last}
          value={here.step}
          onInput={(event) => onStep({ round: here.round, step: event.currentTarget.valueAsNumber })}
        />
        {slips && slip("forward", t.nextSlip, slips.next)}
      </div>
      <div class="row fill" data-repeats>
        {step("first", t.earlier, earlier)}
        {step("back", t.back, back)}
        {step("forward", t.forward, forward)}
        {step("last", t.later, later)}
      </div>
    </div>
  );
}
