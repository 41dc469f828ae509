/** The chief button at a game's end, which depends on the kind of table. A key presses it, as a finger does. */
import { links } from "../../addresses";

export function wayOn() {
  const button = document.querySelector<HTMLElement>(".another-game > .button:not(.look-back)");
  return (
    button && { button, name: button.textContent.trim(), home: button.getAttribute("href") === links.home() }
  );
}
