import { Button, type ButtonProps } from "../../components/controls/Button";
import { useChange } from "../../components/controls/useChange";
import { announce, answer, readOut } from "../../components/ear/announce";
import { ByEar } from "../../components/ear/ByEar";
import { useKeys } from "../../components/ear/keys";
import { useFocusKept } from "../../components/ear/place";
import type { SheetView } from "../../transport/types";
import { lastRoundInWords, news, standingsInWords, whatNext } from "./news";
import { useSheetText } from "./text";

/** Says each change to the sheet once, and has the keys that read it. */
export function SheetByEar({ view }: { view: SheetView }) {
  const { keys } = useSheetText();
  useChange(view, (before) => announce(news(before, view)));
  useKeys([
    { ...keys.totals, reads: true, press: () => answer(standingsInWords(view)) },
    { ...keys.last, reads: true, press: () => answer(lastRoundInWords(view)) },
    { ...keys.next, reads: true, press: () => answer(whatNext(view)) },
  ]);
  useFocusKept(".key-place", "main h1");
  return <ByEar />;
}

/** For a room that plays with real cards, so it speaks whether or not the voice is on. */
export function ReadOut({ view, ...button }: { view: SheetView } & ButtonProps) {
  const t = useSheetText();
  return (
    "speechSynthesis" in globalThis && (
      <Button icon="sound" aria-label={t.readOut} onClick={() => readOut(standingsInWords(view))} {...button}>
        {t.read}
      </Button>
    )
  );
}
