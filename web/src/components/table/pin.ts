/**
 * A ref that holds an element at the size that its parent ends up with. The felt is laid out twice at each change,
 * first at its least height, and all that is in a size container which followed it would be styled again both times.
 */
export function pin(room: HTMLElement | null) {
  const observer = new ResizeObserver(([entry]) => {
    const { width, height } = (entry as ResizeObserverEntry).contentRect;
    Object.assign(room?.style ?? {}, { width: `${width}px`, height: `${height}px` });
  });
  if (room?.parentElement) observer.observe(room.parentElement);
  return () => observer.disconnect();
}
