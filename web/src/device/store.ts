import { useEffect, useState } from "preact/hooks";

export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** The value, as a hook: the component is drawn again when it changes. */
  use(): T;
}

/** A value that lives as long as the page. */
export function inMemory<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener(next);
    },
    use: function useValue() {
      const [, show] = useState(value);
      useEffect(() => {
        listeners.add(show);
        show(value);
        return () => void listeners.delete(show);
      }, []);
      return value;
    },
  };
}

/** A value kept in localStorage and shared between tabs. Make each one once, at the top of a module. */
export function stored<T>(name: string, initial: T): Store<T> {
  const key = `chinchon.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const memory = inMemory(read());
  addEventListener("storage", (event) => {
    if (event.key === key) memory.set(read());
  });
  return {
    ...memory,
    set(value) {
      memory.set(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is blocked or full: the game still works until the page closes.
      }
    },
  };
}
