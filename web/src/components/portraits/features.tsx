import { INK } from "../deck/palette";
import { Line, Shape } from "../deck/pen";

// Everything here is drawn round the deck's `Face`, whose origin is between the cheeks.

export const TAN = "#e3ac7d";
export const DARK_SKIN = "#b97c50";
export const BLACK = "#33241f";
export const SILVER = "#e9e6e0";

export function Shoulders({ fill }: { fill: string }) {
  return <Shape d="M-28 38Q-28 23-7 20Q0 28 7 20 28 23 28 38Z" fill={fill} />;
}

/** Long hair combed to both sides. */
export function Parted({ fill }: { fill: string }) {
  return (
    <>
      <Shape d="M2-13Q-3-8-11-7-12-2-14 3C-22-12-12-23 1-23S21-12 14.5 2Q14-4 12.5-8 6-9 2-13Z" fill={fill} />
      <Line d="M2-13 1-22M-2-16Q-10-16-14-9M5-17Q11-16 14-11" width={0.6} />
    </>
  );
}

/** What shows of short hair under a hat, and the ear. */
export function Temples({ fill, skin }: { fill: string; skin: string }) {
  return (
    <>
      <Shape d="M-15-15H15L14.5-5 12-11H-9Q-10-4-12 0H-15Q-17-8-15-15Z" fill={fill} />
      <Shape d="M-13-1C-18-5-19 6-12.5 6Z" fill={skin} />
    </>
  );
}

export function Moustache({ fill }: { fill: string }) {
  return <Shape d="M3.5 6.4Q-4 4.5-7 12-1 12 3.5 9 8 12 12.5 11 10 4.5 3.5 6.4Z" fill={fill} />;
}

export function Beard({ fill }: { fill: string }) {
  return (
    <>
      <Shape d="M-14 0C-16 15-8 24 3 24S16 14 14 1Q12 9 8 10 3 17-3 10-10 9-14 0Z" fill={fill} />
      <Line d="M-8 13Q-7 18-4 20M3 17V21M10 14Q9 18 8 20" width={0.6} />
      <Moustache fill={fill} />
    </>
  );
}

export function Spectacles() {
  return (
    <g fill="#fff" fill-opacity=".25" stroke={INK} stroke-width="1.1">
      <circle cx="-4" cy="-2" r="5.4" />
      <circle cx="9.4" cy="-2" r="5" />
      <Line d="M1.4-2.5H4.4M-9.4-2.5-14-4" />
    </g>
  );
}

export function Wrinkles() {
  return <Line d="M-3 6.5Q-5 8.5-4.5 11M8.5 6.5Q10 8.5 9 11" width={0.6} />;
}
