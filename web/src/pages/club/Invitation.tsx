import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Form } from "../../components/controls/fields";
import { Loading, Notice } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { Portrait } from "../../components/portraits/Portrait";
import { useDraft } from "../../device/draft";
import { portrait } from "../../device/portrait";
import { playerName } from "../../device/settings";
import { navigate } from "../../navigation";
import { type ClubApi, clubPath } from "../../transport/clubs";
import { ensurePlayer } from "../../transport/players";
import { useQuery } from "../../transport/query";
import { api } from "../../transport/request";
import type { ClubView, Face, Schemas } from "../../transport/types";
import { OwnName } from "./OwnName";
import { Seated } from "./Tonight";
import { useClubText } from "./text";

interface Props {
  club: string;
  invitation: Schemas["Invitation"];
  call: ClubApi;
}

/** What the link shows to someone who is not a member yet. One tap joins, and takes a seat if a table waits. */
export function Invitation({ club, invitation: { name: title, members, open }, call }: Props) {
  const t = useClubText();
  const [name, setName, forget] = useDraft("name", playerName.use());
  const table = open.find(({ room }) => room) ?? open[0];

  async function enter() {
    await ensurePlayer(name);
    forget();
    if (!table?.room) return call("POST", "/members");
    const joined = await api<ClubView>("POST", `${clubPath(club)}/members`);
    const seen = joined.open.find(({ room }) => room) ?? joined.open.find((game) => game.table);
    navigate(links.table((await call<Schemas["TableId"]>("POST", "/seats", { table: seen?.table })).table));
  }
  return (
    <Page title={title}>
      <div class="paper stack">
        {table ? <Seated game={table} /> : <p>{t.invited(members)}</p>}
        <Form action={table?.room ? t.sit : t.enter} onSubmit={enter}>
          <OwnName name={name} onChange={setName} />
        </Form>
        <p class="soft">{t.wasHere}</p>
      </div>
    </Page>
  );
}

/** An organiser's link for a member who lost everything. It asks first, since anyone may have tapped it. */
export function WayBack({ club, secret, onDone }: { club: string; secret: string; onDone(): void }) {
  const t = useClubText();
  const path = `${clubPath(club)}/return`;
  const { answer, error } = useQuery<Schemas["Returning"]>(`${path}/whose`, { body: { secret } });
  if (error && !error.passing)
    return (
      <Notice title={t.gone} message={error.message}>
        <Button look="primary" onClick={onDone}>
          {t.toClub}
        </Button>
      </Notice>
    );
  if (!answer) return <Loading online={!error} />;

  const { name, portrait: face } = answer;
  async function comeBack() {
    if (face) portrait.set(face as Face);
    await ensurePlayer(name);
    await api("POST", path, { body: { secret } });
    onDone();
  }
  return (
    <Page title={answer.club_name}>
      <div class="paper stack centered">
        <div class="club-faces">
          <Portrait portrait={face} />
        </div>
        <h2>{t.areYou(name)}</h2>
        <Form action={t.yesIAm(name)} onSubmit={comeBack}>
          <p>{t.areYouNote(name)}</p>
        </Form>
        <Button onClick={onDone}>{t.notMe}</Button>
      </div>
    </Page>
  );
}
