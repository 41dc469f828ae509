import type { ComponentChildren } from "preact";
import { INK } from "./palette";

interface Group {
  children: ComponentChildren;
}

interface Filled {
  d: string;
  fill: string;
}

/** Sets the outline that every shape inside inherits. */
export function Inked({ children }: Group) {
  return (
    <g stroke={INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
      {children}
    </g>
  );
}

/** A coloured area with an outline. */
export function Shape({ d, fill }: Filled) {
  return <path d={d} fill={fill} />;
}

/** Colour without an outline, for light and shade. */
export function Wash({ d, fill, opacity }: Filled & { opacity?: number }) {
  return <path d={d} fill={fill} opacity={opacity} stroke="none" />;
}

export function Line({ d, ink, width = 0.9 }: { d: string; ink?: string; width?: number }) {
  return <path d={d} fill="none" stroke={ink} stroke-width={width} />;
}

/** An outlined band along a line: a hem, a strap, a ribbon. */
export function Band({ d, fill, width }: Filled & { width: number }) {
  return (
    <>
      <Line d={d} width={width + 2.2} />
      <Line d={d} ink={fill} width={width} />
    </>
  );
}

/** Round dots along a line: pearls, studs, embroidery. */
export function Beads({ d, fill, size, gap }: Filled & { size: number; gap: number }) {
  return <path d={d} fill="none" stroke={fill} stroke-width={size} stroke-dasharray={`0 ${gap}`} />;
}

export function Dot({ x = 0, y = 0, r, fill }: { x?: number; y?: number; r: number; fill: string }) {
  return <circle cx={x} cy={y} r={r} fill={fill} />;
}

/** The drawing and its reflection about x = 0. */
export function Mirrored({ children }: Group) {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** The drawing repeated evenly round the origin. */
export function Around({ times, children }: Group & { times: number }) {
  const angles = Array.from({ length: times }, (_, i) => (360 * i) / times);
  return (
    <>
      {angles.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          {children}
        </g>
      ))}
    </>
  );
}

export type Place = readonly [x: number, y: number, scale?: number, angle?: number];

/** Moves, scales and turns a drawing, keeping the weight of its outline. */
export function At({ place, children }: Group & { place: Place }) {
  const [x, y, scale = 1, angle = 0] = place;
  return (
    <g transform={`translate(${x} ${y})rotate(${angle})scale(${scale})`} stroke-width={1.3 / scale}>
      {children}
    </g>
  );
}

export function ring(r: number): string {
  return `M0 ${-r}a${r} ${r} 0 0 1 0 ${2 * r}a${r} ${r} 0 0 1 0 ${-2 * r}`;
}

/**
 * As `Around`, but in one path, for a drawing that cards copy many times: a browser keeps every copied shape.
 * The path's points must be absolute and written "x,y". `start` is in steps.
 */
export function spun(d: string, times: number, start = 0): string {
  return Array.from({ length: times }, (_, step) => {
    const angle = (2 * Math.PI * (step + start)) / times;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return d.replace(
      /(-?\d+),(-?\d+)/g,
      (_, x, y) => `${(x * cos - y * sin).toFixed(1)},${(x * sin + y * cos).toFixed(1)}`,
    );
  }).join("");
}
