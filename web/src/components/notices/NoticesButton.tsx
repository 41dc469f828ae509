import { texts } from "../../i18n";
import { DialogButton } from "../controls/Dialog";
import { NoticeSettings } from "./NoticeSettings";

const useTitle = texts({ es: "Avisos", en: "Notices" });

/** A dialog and not a page, so that it can be opened from a table without leaving it. */
export function NoticesButton() {
  return (
    <DialogButton icon="bell" label={useTitle()}>
      <NoticeSettings />
    </DialogButton>
  );
}
