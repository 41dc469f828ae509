import { useEffect, useState } from "preact/hooks";

/** Taps closer together than this are one double tap. */
export const DOUBLE_TAP_MS = 350;

/** The last value that stayed the same for `ms`. */
export function useSettled<T>(value: T, ms: number, initial = value) {
  const [settled, settle] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
