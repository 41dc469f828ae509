import { useEffect, useState } from "preact/hooks";
import { noticeChoices } from "../../device/notices";
import { me } from "../../device/people";
import { HAS_SERVER } from "../../device/site";
import { choose, turnOn, useOutcome } from "../../notices/choosing";
import { support } from "../../notices/support";
import { Button } from "../controls/Button";
import { DialogButton } from "../controls/Dialog";
import { RequestButton } from "../controls/fields";
import { toast } from "../controls/toast";
import { OnIphone } from "./OnIphone";
import { useNoticeText } from "./text";

interface Props {
  about?: "turn" | "club" | "tournament";
}

/** Offers notices to the device's present person, until they have answered once. */
export function OfferNotices({ about = "turn" }: Props) {
  const player = me.use()?.player;
  return HAS_SERVER && player ? <Offer key={player} {...{ player, about }} /> : null;
}

function Offer({ player, about }: Required<Props> & { player: string }) {
  const t = useNoticeText();
  const [choices, outcome, state] = [noticeChoices.use()[player], useOutcome(player), support()];
  const [accepted, accept] = useState(false);
  useEffect(() => {
    if (!accepted || !choices) return;
    toast(outcome ? t.outcomes[outcome] : choices.on ? t.turningOn : t.declined);
    if (outcome || !choices.on) accept(false);
  }, [accepted, choices?.on, outcome]);
  if (choices || !["default", "granted", "uninstalled"].includes(state)) return null;

  function decline() {
    choose(player, { on: false });
    toast(t.declined);
  }
  return (
    <div class="notices-offer row">
      <p>{t.offer[about]}</p>
      <div class="row fill">
        {state === "uninstalled" ? (
          <DialogButton label={t.how} title={t.onIphone}>
            <OnIphone />
          </DialogButton>
        ) : (
          <RequestButton request={() => turnOn(player).then(() => accept(true))}>{t.accept}</RequestButton>
        )}
        <Button look="quiet" onClick={decline}>
          {t.decline}
        </Button>
      </div>
    </div>
  );
}
