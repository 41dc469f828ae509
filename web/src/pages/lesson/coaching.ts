/** The coach by ear: the words on the screen, and then the key that does what they ask. */
import { rankOf, useCardText } from "../../components/cards/text";
import { useCoachText } from "../../components/coach/text";
import { lastKey } from "../../components/table/focus";
import { useKeysText } from "../../components/table/keysText";
import { singleKeys } from "../../device/settings";
import { useLessonText } from "./text";

/** Whatever the step, the lesson has at most one button that goes on. */
export const onwardButton = () =>
  document.querySelector<HTMLElement>(".go-on .button, .results-foot .primary");

const hasKeyboard = () => singleKeys.get() && (!!lastKey || matchMedia("(any-pointer: fine)").matches);

function keyFor(move?: string | null) {
  const { press } = useLessonText.now();
  const [action, card = ""] = move?.split(" ") ?? [];
  if (!action)
    return press.onward(useCoachText.now().onward.key.toUpperCase(), onwardButton()?.textContent ?? "");
  const letter =
    useKeysText.now().keys[action as "draw" | "take" | "discard" | "close"][0]?.toUpperCase() ?? "";
  if (action !== "discard") return press.key(letter);
  return press.choose(rankOf(card) < 10 ? rankOf(card) : 0, useCardText.now().the(card), letter);
}

/** Without a `move`, what comes next is the button that goes on. */
export const withKey = (words: string, move?: string | null) =>
  hasKeyboard() ? `${words} ${keyFor(move)}` : words;
