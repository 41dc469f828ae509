import { FormDialog, Opener } from "../../../components/controls/Dialog";
import { RequestButton } from "../../../components/controls/fields";
import { toast } from "../../../components/controls/toast";
import { type AtTable, isOut } from "../../../transport/tables";
import { CloseGame } from "./CloseGame";
import { mayReenter, ReentryDialog } from "./Reentry";
import { useTurnsText } from "./text";

type Props = AtTable & { onClose(): void };

/** What the menu has only by turns. */
export function TurnsMenu({ view, call, onClose }: Props) {
  const t = useTurnsText();
  if (view.seat === null || isOut(view, view.seat)) return null;
  return (
    <>
      {mayReenter(view) && (
        <Opener icon="undo" label={view.reentry_answer ? t.answered[view.reentry_answer] : t.decideReentry}>
          {(close) => <ReentryDialog view={view} call={call} onClose={close} />}
        </Opener>
      )}
      <Holiday view={view} call={call} onClose={onClose} />
      {view.can_close && <CloseGame call={call} />}
    </>
  );
}

/** Either way the menu closes: its opposite would come under the finger, and the table says how things stand. */
function Holiday({ view, call, onClose }: Props) {
  const t = useTurnsText();
  const own = view.pause_asked.includes(view.seat ?? -1);
  const end = () =>
    call("DELETE", "/pause")
      .then(onClose)
      .then(() => toast(t.holidayOver));
  const begin = () => call("POST", "/pause").then(onClose);
  return (
    <>
      {!own && (
        <Opener icon="sun" label={t.holiday}>
          {(close) => (
            <FormDialog title={t.holiday} action={t.holidayAction} onSubmit={begin} onClose={close}>
              <p>{t.holidayNote}</p>
            </FormDialog>
          )}
        </Opener>
      )}
      {view.paused && (
        <RequestButton icon="forward" request={end}>
          {own ? t.backFromHoliday : t.endHoliday}
        </RequestButton>
      )}
    </>
  );
}
