import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { ConfirmButton, Dialog, Opener } from "../../components/controls/Dialog";
import { Problem, Switch, useRequest } from "../../components/controls/fields";
import { Fact } from "../../components/rules/RulesSummary";
import { dated } from "../../i18n";
import { clubPath } from "../../transport/clubs";
import { useQuery } from "../../transport/query";
import type { ClubView, Schemas } from "../../transport/types";
import { useDouble } from "./Doubles";
import { LetBack } from "./LetBack";
import { challengeable, type InClub, memberOf, runsIt } from "./members";
import { TurnsDialog } from "./TurnsDialog";
import { useClubText } from "./text";
import { useClubTurnsText } from "./turnsText";

type Member = Schemas["ClubMember"];

export function MemberDialog({ view, call, player, onClose }: InClub & { player: string; onClose(): void }) {
  const t = useClubText();
  const turns = useClubTurnsText();
  const member = memberOf(view, player);
  const standing = view.standings.find((row) => row.player === player);
  if (!member || !standing) return null;
  const { name, organiser, guest, let_back_at, let_back_by, let_back_as } = member;
  return (
    <Dialog title={name} onClose={onClose}>
      {(organiser || guest) && <p class="soft">{`${name}: ${guest ? t.noPhone : t.runsIt}.`}</p>}
      {let_back_at && (
        <p class="soft">{t.letBackNotice(name, let_back_by, let_back_as, dated(let_back_at))}</p>
      )}
      {challengeable(view, member) && (
        <Opener icon="people" label={turns.challengeByTurns}>
          {(close) => <TurnsDialog view={view} call={call} rival={member} onClose={close} />}
        </Opener>
      )}
      <div>
        <h3>{t.season(view.season)}</h3>
        <dl class="facts">
          <Fact label={t.played} value={`${standing.played}`} />
          {standing.placings.map(
            (times, index) =>
              times > 0 && <Fact key={index} label={t.place(index + 1)} value={t.times(times)} />,
          )}
          <Fact label={t.chinchones} value={`${standing.chinchones}`} />
          <Fact label={t.streak} value={`${standing.streak}`} />
          <Fact label={t.bestStreak} value={`${standing.best_streak}`} />
        </dl>
      </div>
      <HeadToHead view={view} member={member} />
      {runsIt(view) && <Powers view={view} call={call} member={member} onRemoved={onClose} />}
    </Dialog>
  );
}

function HeadToHead({ view, member }: { view: ClubView; member: Member }) {
  const t = useClubText();
  const { answer, error } = useQuery<Schemas["Rivals"]>(
    `${clubPath(view.id)}/members/${member.player}/rivals`,
  );
  return (
    <div class="stack tight">
      <h3>{t.headToHead}</h3>
      <Problem>{error?.message}</Problem>
      {answer && <p class="soft">{answer.rivals.length ? t.headToHeadNote(member.name) : t.noRivals}</p>}
      {!!answer?.rivals.length && (
        <table class="club-table">
          <thead>
            <tr>
              <th scope="col">{t.who}</th>
              <th scope="col">{t.ahead}</th>
              <th scope="col">{t.behind}</th>
            </tr>
          </thead>
          <tbody>
            {answer.rivals.map(({ player, ahead, behind }) => (
              <tr key={player}>
                <th scope="row">{memberOf(view, player)?.name}</th>
                <td>{ahead > behind ? <b>{ahead}</b> : ahead}</td>
                <td>{behind > ahead ? <b>{behind}</b> : behind}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function Powers({ view, call, member, onRemoved }: InClub & { member: Member; onRemoved(): void }) {
  const t = useClubText();
  const { problem, run } = useRequest();
  const [newLink, setNewLink] = useState(true);
  const { player, name, guest, organiser } = member;
  const route = `/members/${player}`;
  const own = player === view.player;
  const first = useDouble(view)(member);
  const remove = () => run(() => call("DELETE", `${route}?new_link=${newLink && !guest}`).then(onRemoved));
  const choice = !guest && (
    <Switch label={t.changeLink} note={t.newLinkNote} checked={newLink} onChange={setNewLink} />
  );
  return (
    <div class="stack tight">
      {first ? (
        <LetBack {...{ view, call }} member={first} double={member} label={t.isOne(first.name)} />
      ) : (
        !own && <LetBack {...{ view, call, member }} label={guest ? t.givePhone : t.letBack} />
      )}
      {!guest && (
        <Button onClick={() => run(() => call("PATCH", route, { organiser: !organiser }))}>
          {own ? t.stepDown : organiser ? t.dismiss : t.appoint}
        </Button>
      )}
      {!own && (
        <ConfirmButton label={t.remove} onConfirm={remove} choice={choice}>
          {(guest ? t.removeGuestNote : t.removeNote)(name)}
        </ConfirmButton>
      )}
      <Problem>{problem}</Problem>
    </div>
  );
}
