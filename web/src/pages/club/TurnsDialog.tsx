import { links } from "../../addresses";
import { FormDialog } from "../../components/controls/Dialog";
import { MOST } from "../../components/setup/NameList";
import { limitOf, SUGGESTED_TURNS, TurnsFields, useTurnsSetupText } from "../../components/setup/TurnsFields";
import { useDraft } from "../../device/draft";
import { navigate } from "../../navigation";
import type { Schemas } from "../../transport/types";
import { MemberFace } from "./MemberFace";
import { challengeable, type InClub, namesOf } from "./members";
import { useClubTurnsText } from "./turnsText";

type Props = InClub & { rival?: Schemas["ClubMember"]; onClose(): void };

/** Opens a table by turns, or challenges members. With a `rival` it does not ask whom. */
export function TurnsDialog({ view, call, rival, onClose }: Props) {
  const t = useClubTurnsText();
  const { byTurnsNote } = useTurnsSetupText();
  const [picked, pick, forgetPicked] = useDraft<string[]>(`rivals in ${view.id}`, []);
  const [turns, setTurns] = useDraft(`turns in ${view.id}`, SUGGESTED_TURNS);
  const able = view.members.filter((member) => challengeable(view, member));
  const rivals = rival ? [rival] : able.filter(({ player }) => picked.includes(player));
  const members = rivals.map(({ player }) => player);
  const action = rivals.length ? t.challenge(namesOf(rivals)) : t.open;

  async function make() {
    if (members.length >= MOST) throw new Error(t.tooMany(MOST - 1));
    const company = members.length ? { members } : { seats: turns.seats };
    const terms = { days: turns.days, limit: limitOf(turns, view.rules) };
    const { table } = await call<Schemas["TableId"]>("POST", "/turns", { ...company, ...terms });
    navigate(links.table(table));
    if (!rival) forgetPicked();
  }
  return (
    <FormDialog title={rival ? t.challengeByTurns : t.play} action={action} onSubmit={make} onClose={onClose}>
      <p class="soft">{byTurnsNote}</p>
      {!rival && able.length > 0 && (
        <fieldset class="field">
          <legend>{t.withWhom}</legend>
          <div class="club-picks">
            <label class="option">
              <span>{t.anyone}</span> <b aria-hidden="true">{!members.length && "✓"}</b>
              <input type="checkbox" checked={!members.length} onChange={() => pick([])} />
            </label>
            {able.map((member) => {
              const chosen = members.includes(member.player);
              const others = members.filter((one) => one !== member.player);
              return (
                <label key={member.player} class="option">
                  <MemberFace member={member} />
                  <span>{member.name}</span> <b aria-hidden="true">{chosen && "✓"}</b>
                  <input
                    type="checkbox"
                    checked={chosen}
                    onChange={() => pick(chosen ? others : [...others, member.player])}
                  />
                </label>
              );
            })}
          </div>
        </fieldset>
      )}
      <TurnsFields value={turns} onChange={setTurns} rules={view.rules} sized={!rivals.length} />
    </FormDialog>
  );
}
