import { links } from "../../addresses";
import { useThemeNames } from "../../components/coach/themes";
import { Button, LinkButton } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { type Notebook, notesOf } from "../../device/notebook";
import { THEMES, type Theme } from "../../transport/puzzleBank";
import { EASIEST, levelOf } from "./choosing";
import { usePuzzlesText } from "./text";

interface Props {
  book: Notebook;
  theme?: Theme;
  onChoose(theme?: Theme): void;
  onClose(): void;
}

/** How the solver stands, what they can practise, and the way to the lessons. */
export function Themes({ book, theme, onChoose, onClose }: Props) {
  const [t, names] = [usePuzzlesText(), useThemeNames()];
  const tried = notesOf(book, "puzzle");
  function choose(chosen?: Theme) {
    if (chosen !== theme) onChoose(chosen);
    onClose();
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>
        <b>{t.level(t.difficulties[Math.round(levelOf(book)) - EASIEST] ?? "")}</b>{" "}
        {tried.length ? t.record(tried.filter(({ right }) => right).length, tried.length) : t.follows}
      </p>
      <fieldset class="field">
        <legend>{t.which}</legend>
        <div class="themes">
          {[undefined, ...THEMES].map((each) => (
            <Button
              key={each}
              look={each === theme ? "primary" : undefined}
              aria-pressed={each === theme}
              onClick={() => choose(each)}
            >
              {each ? names[each] : t.everything}
            </Button>
          ))}
        </div>
      </fieldset>
      <LinkButton icon="book" href={links.tips()}>
        {t.tips}
      </LinkButton>
    </Dialog>
  );
}
