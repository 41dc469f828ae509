import { useKeys } from "../ear/keys";
import { useCoachText } from "./text";

/** The table's key for going on. */
export function useOnwardKey(press: () => void) {
  useKeys([{ ...useCoachText().onward, command: "next", press }]);
}
