import { useEffect, useRef } from "preact/hooks";

/** Tells `react` what `value` was before, each time that it changes. The first value is no change. */
export function useChange<T>(value: T, react: (before: T) => void) {
  const last = useRef(value);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) react(before);
  }, [value]);
}
