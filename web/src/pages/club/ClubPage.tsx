import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Chat } from "../../components/chat/Chat";
import { useChatText } from "../../components/chat/text";
import { Button, LinkButton } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Loading } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { Share } from "../../components/controls/Share";
import type { Person } from "../../device/people";
import { dated } from "../../i18n";
import { navigate, useAddress, useLinkToken, useUnanswered } from "../../navigation";
import { useChat } from "../../transport/chat";
import { useMyClubs } from "../../transport/clubs";
import { useClub } from "../../transport/clubVisit";
import { switchTo } from "../../transport/players";
import { useListedTournaments } from "../../transport/tournaments";
import type { ClubView } from "../../transport/types";
import { ByTurns } from "./ByTurns";
import { Doubles } from "./Doubles";
import { Champions, PastGames } from "./History";
import { type Glimpse, Invitation } from "./Invitation";
import { KeyOffer } from "./KeyOffer";
import type { InClub } from "./members";
import { RulesDialog, SettingsDialog } from "./Running";
import { Season } from "./Season";
import { Shut } from "./Shut";
import { Tonight } from "./Tonight";
import { Tournaments } from "./Tournaments";
import { useClubText } from "./text";
import { WayBack } from "./WayBack";

const NEWS_SECONDS = 14 * 24 * 3600;

export default function ClubPage({ id }: { id: string }) {
  const [secret, dropSecret] = useLinkToken();
  useUnanswered(secret);
  return secret ? <WayBack key={secret} club={id} secret={secret} onDone={dropSecret} /> : <Visit id={id} />;
}

function Visit({ id }: { id: string }) {
  const { view, invitation, error, call, refresh } = useClub(id);
  // What the link shows to somebody who has taken the phone. It must outlast the change of person.
  const [stranger, invite] = useState<{ club: string; invitation: Glimpse } | null>(null);
  const club = view?.club ?? id;
  async function onWho(who: Person | null) {
    const shown = view ? { ...view, members: view.members.length, open: tablesOf(view) } : invitation;
    if (who) await switchTo(who.player);
    else if (shown) invite({ club, invitation: shown });
    // An old link takes only members there.
    if (who && club !== id) navigate(links.club(club), true);
  }
  function onDone() {
    invite(null);
    refresh();
  }
  const outside = stranger ?? (invitation && { club, invitation });
  if (outside)
    return <Invitation key={!stranger} {...outside} stranger={!!stranger} {...{ onWho, onDone }} />;
  if (error && !(error.passing && view)) return <Shut club={id} error={error} onBack={refresh} />;
  return view ? <Club view={view} call={call} online={!error} onWho={onWho} /> : <Loading />;
}

const tablesOf = ({ open }: ClubView) => open.filter(({ table }) => table);

function Club({ online, onWho, ...club }: InClub & { online: boolean; onWho(who: Person | null): unknown }) {
  const t = useClubText();
  const chatText = useChatText();
  const { view } = club;
  const [dialog, open] = useState<"invite" | "rules" | "settings" | null>(null);
  const close = () => open(null);
  const talk = useChat(view.id, club.call);
  const tournaments = useListedTournaments(`clubs/${view.club}`);
  const alone = view.members.filter(({ guest }) => !guest).length < 2;
  // What is copied from the address bar must let people in.
  useAddress(links.club(view.club));
  useMyClubs([view.name, view.club]);
  const invitation = (
    <>
      <p>{t.inviteNote}</p>
      <Share path={links.club(view.club)} />
    </>
  );
  return (
    <Page title={view.name} wide offline={!online}>
      <div class="columns club">
        <div class="stack">
          <Tonight {...club} onWho={onWho} />
          <ByTurns {...club} />
          <Tournaments club={view.club} listed={tournaments.filter((each) => !each.over)} />
          <Doubles {...club} />
          {view.members.map(
            ({ player, name, let_back_at: at, let_back_by: by, let_back_as: as }) =>
              at !== null &&
              Date.now() / 1000 - at < NEWS_SECONDS && (
                <p key={player} class="note">
                  {t.letBackNotice(name, by, as, dated(at))}
                </p>
              ),
          )}
          <section class="paper stack tight">
            <h2>{alone ? t.invite : chatText.chat}</h2>
            {alone ? invitation : talk && <Chat talk={talk} />}
          </section>
          <KeyOffer view={view} />
        </div>
        <div class="stack">
          <Season {...club} />
          <LinkButton icon="sun" href={links.daily()}>
            {t.daily}
          </LinkButton>
          <Tournaments club={view.club} listed={tournaments.filter((each) => each.over)} organising />
          <PastGames {...club} />
          <Champions view={view} />
          <div class="row fill">
            {!alone && (
              <Button icon="share" onClick={() => open("invite")}>
                {t.invite}
              </Button>
            )}
            <Button icon="book" onClick={() => open("rules")}>
              {t.rules}
            </Button>
            <Button look="quiet" icon="settings" onClick={() => open("settings")}>
              {t.settings}
            </Button>
          </div>
        </div>
      </div>
      {dialog === "invite" && (
        <Dialog title={t.invite} onClose={close}>
          {invitation}
        </Dialog>
      )}
      {dialog === "rules" && <RulesDialog {...club} onClose={close} />}
      {dialog === "settings" && (
        <SettingsDialog {...club} onLinkChanged={() => open("invite")} onClose={close} />
      )}
    </Page>
  );
}
