import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { FormDialog } from "../../components/controls/Dialog";
import { Problem, TextField, useRequest } from "../../components/controls/fields";
import { bearers } from "../../components/score/bearers";
import { useDraft } from "../../device/draft";
import { navigate } from "../../navigation";
import type { Schemas } from "../../transport/types";
import { MemberFace } from "./MemberFace";
import { type InClub, memberOf } from "./members";
import { useNamingText } from "./namingText";
import { useClubText } from "./text";

const [FEWEST, MOST] = [2, 8];

/** Picks the members who are playing with real cards. The choice is kept for the next time. */
export function SheetDialog({ view, call, onClose }: InClub & { onClose(): void }) {
  const t = useClubText();
  const naming = useNamingText();
  const [picked, pick] = useDraft<string[]>(`sheet of ${view.id}`, []);
  const [guest, setGuest, forgetGuest] = useDraft("guest", "");
  const adding = useRequest();
  const chosen = picked.filter((player) => memberOf(view, player));

  async function withGuest() {
    // A member's name means that member, and not a second one.
    const [known, another] = bearers(guest, view.members);
    if (another) throw new Error(naming.sayWhich(guest.trim()));
    const { player } = known ?? (await call<Schemas["Guest"]>("POST", "/guests", { name: guest }));
    const all = [...new Set([...chosen, player])];
    await call("GET", "");
    pick(all);
    forgetGuest();
    return all;
  }
  async function start() {
    // A name that was typed and not added is meant to play too.
    const members = guest.trim() ? await withGuest() : chosen;
    if (members.length < FEWEST || members.length > MOST) throw new Error(t.pickCount);
    navigate(links.sheet((await call<Schemas["SheetId"]>("POST", "/sheets", { members })).sheet));
  }
  return (
    <FormDialog title={t.whoPlays} action={t.startSheet} onSubmit={start} onClose={onClose}>
      <p class="soft">{t.pickNote}</p>
      <div class="club-picks">
        {view.members.map((member) => {
          const order = chosen.indexOf(member.player) + 1;
          const toggled = order ? chosen.filter((one) => one !== member.player) : [...chosen, member.player];
          return (
            <label key={member.player} class="option">
              <MemberFace member={member} />
              <span>{member.name}</span> <b>{order || ""}</b>
              <input type="checkbox" checked={order > 0} onChange={() => pick(toggled)} />
            </label>
          );
        })}
      </div>
      <div class="row club-guest">
        <TextField
          label={t.guestName}
          value={guest}
          onChange={setGuest}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            void adding.run(withGuest);
          }}
        />
        <Button icon="plus" aria-busy={adding.busy} onClick={() => adding.run(withGuest)}>
          {t.addGuest}
        </Button>
      </div>
      <Problem>{adding.problem}</Problem>
    </FormDialog>
  );
}
