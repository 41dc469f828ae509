import { ClubLink } from "../../../components/ClubLink";
import { DialogButton, Opener } from "../../../components/controls/Dialog";
import { RequestButton } from "../../../components/controls/fields";
import { Settings } from "../../../components/controls/Settings";
import { useUiText } from "../../../components/controls/text";
import { LevelField } from "../../../components/setup/LevelField";
import { useRival } from "../../../components/setup/ladder";
import { useSetupText } from "../../../components/setup/text";
import type { AtTable } from "../../../transport/tables";
import { Arrange } from "./Arrange";
import { RenameDialog, SetupDialog, TableRules } from "./dialogs";
import { leaveLobby } from "./leaving";
import { useLobbyText } from "./text";

/** All that few tables need, in one fold. `club` is the link of the table's peña, for a member. */
export function Options({ view, call, club }: AtTable & { club?: string }) {
  const [t, { levels }, { settings }, rival] = [useLobbyText(), useSetupText(), useUiText(), useRival()];
  const [seated, hosting] = [view.seat !== null, view.seat === view.host];

  return (
    <details class="fold paper lobby-fold">
      <summary>{seated ? t.options : t.rules}</summary>
      <div class="stack tight">
        {hosting && (
          <Opener icon="deck" label={t.change}>
            {(close) => <SetupDialog view={view} call={call} onClose={close} />}
          </Opener>
        )}
        {hosting && view.players.length > 1 && (
          <Opener icon="sort" label={t.arrange}>
            {(close) => <Arrange view={view} call={call} onClose={close} />}
          </Opener>
        )}
        {hosting && view.players.length < view.seats && (
          <DialogButton icon="bot" label={t.whichBot(rival.name, levels[rival.level])} title={t.nextBot}>
            <LevelField />
          </DialogButton>
        )}
        {seated && !view.strangers && (
          <Opener icon="speech" label={t.rename}>
            {(close) => <RenameDialog view={view} call={call} onClose={close} />}
          </Opener>
        )}
        {seated && (
          <>
            <DialogButton icon="settings" label={settings}>
              <Settings />
            </DialogButton>
            {club && <ClubLink club={club} icon="home" />}
            <RequestButton icon="back" request={() => leaveLobby({ view, call }, club)}>
              {t.leave}
            </RequestButton>
          </>
        )}
        <TableRules view={view} />
      </div>
    </details>
  );
}
