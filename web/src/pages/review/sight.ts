/**
 * Scrolls to the table, if some of it is hidden. A step from the dock scrolls less readily: never away from the list
 * or the graph that it is being followed on, and never if that would move the dock from under the finger.
 */
export function bringIntoSight(game: HTMLElement | null, stepped: boolean) {
  const [stage, dock] = [game?.querySelector(".stage"), game?.querySelector(".dock")];
  if (!game || !stage || !dock) return;
  const { top, bottom } = stage.getBoundingClientRect();
  const floats = getComputedStyle(dock).bottom === "0px";
  const cut = bottom > (floats ? dock.getBoundingClientRect().top : innerHeight);
  if (stepped ? floats && cut && top > 0 : cut || top < 0) game.scrollIntoView();
}
