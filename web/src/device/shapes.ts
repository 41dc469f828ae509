/** Checks for what is read from storage. Each keeps all that it can: a bad item costs only itself. */
import * as v from "valibot";

export type Shape<T> = v.GenericSchema<unknown, T>;

/** The value as its shape reads it, alone in a list, which is empty if it does not fit. */
export function fitting<T>(shape: Shape<T>, value: unknown): T[] {
  const { success, output } = v.safeParse(shape, value);
  return success ? [output] : [];
}

export const listOf = <T>(item: Shape<T>): Shape<T[]> =>
  v.pipe(
    v.array(v.unknown()),
    v.transform((items) => items.flatMap((each) => fitting(item, each))),
  );

export const recordOf = <T>(item: Shape<T> | ((key: string) => Shape<T>)): Shape<Record<string, T>> =>
  v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((items) => {
      const shapeAt = typeof item === "function" ? item : () => item;
      const good = (key: string) => fitting(shapeAt(key), items[key]).map((each) => [key, each] as const);
      return Object.fromEntries(Object.keys(items).flatMap(good));
    }),
  );

/** A field that may be missing, and counts as missing if it is damaged. */
export const maybe = <T>(shape: Shape<T>) => v.fallback(v.optional(shape), undefined);
export const orNull = <T>(shape: Shape<T>) => v.fallback(v.nullable(shape), null);

export const STRINGS = v.array(v.string());
export const NUMBERS = v.array(v.number());

/** Seconds or milliseconds, of which a date can be made. */
export const TIME = v.pipe(v.number(), v.minValue(0), v.maxValue(8e12));

export const between = (low: number, high: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
