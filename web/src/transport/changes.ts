type Fields = Record<string, unknown>;

/** `old` with the changes that a server tells of; docs/api.md has their form. What is the same is not copied. */
export function changed<T>(old: T, changes: unknown): T {
  if (typeof changes !== "object" || changes === null || Array.isArray(changes)) return changes as T;
  if (Array.isArray(old) && "pieces" in changes) {
    const list: unknown[] = [];
    for (const piece of changes.pieces as unknown[])
      list.push(...(Array.isArray(piece) ? old.slice(...piece) : [changed(old[list.length], piece)]));
    return list as T;
  }
  const was = (old ?? {}) as Fields;
  const fields = Object.entries(changes).map(([name, change]) => [name, changed(was[name], change)]);
  return { ...was, ...Object.fromEntries(fields) };
}
