import "./styles/all";
import type { ComponentType } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ErrorBoundary, LocationProvider, lazy, Route, Router } from "preact-iso";
import { ROUTES } from "./addresses";
import { NotFound } from "./components/controls/Notice";
import { TapShield } from "./components/controls/TapShield";
import { useUiText } from "./components/controls/text";
import { Toasts } from "./components/controls/toast";
import { DeckDefs } from "./components/deck";
import { ServerInfoContext } from "./components/serverInfo";
import { HAS_SERVER } from "./device/site";
import { navigate, shown } from "./navigation";
import { Home } from "./pages/home/Home";
import { trouble } from "./transport/pocket";
import { useCatchingUp } from "./transport/progress/notebook";
import { search } from "./transport/queue";
import { serverInfo, stranded } from "./transport/serverInfo";

/** The styles in a folder of `pages` reach only into this element: see build/styles.js. */
function styled<Props extends object>(folder: string, Screen: ComponentType<Props>) {
  return (props: Props) => (
    <div data-page={folder}>
      <Screen {...props} />
    </div>
  );
}

function page<Props extends object>(folder: string, load: () => Promise<{ default: ComponentType<Props> }>) {
  return lazy(async () => styled(folder, (await load()).default));
}

const HomePage = styled("home", Home);
const NewTable = page("new-table", () => import("./pages/new-table/NewTable"));
const Together = page("together", () => import("./pages/together/Together"));
const NewSheet = page("sheet", () => import("./pages/sheet/NewSheet"));
const NewClub = page("club", () => import("./pages/club/NewClub"));
const ClubPage = page("club", () => import("./pages/club/ClubPage"));
const SheetPage = page("sheet", () => import("./pages/sheet/SheetPage"));
const TablePage = page("table", () => import("./pages/table/TablePage"));
const ReplayPage = page("review", () => import("./pages/review/ReplayPage"));
const ReviewPage = page("review", () => import("./pages/review/ReviewPage"));
const RefereePage = page("referee", () => import("./pages/referee/RefereePage"));
const RulesPage = page("rules", () => import("./pages/rules/RulesPage"));
const DailyPage = page("daily", () => import("./pages/daily/DailyPage"));
const ProgressPage = page("progress", () => import("./pages/progress/ProgressPage"));
const LessonPage = page("lesson", () => import("./pages/lesson/LessonPage"));
const NewTournament = page("tournament", () => import("./pages/tournament/NewTournament"));
const TournamentPage = page("tournament", () => import("./pages/tournament/TournamentPage"));
const HallPage = page("tournament", () => import("./pages/tournament/HallPage"));
const PapersPage = page("tournament", () => import("./pages/tournament/PapersPage"));
const PlayerPage = page("player", () => import("./pages/player/PlayerPage"));
const GamesPage = page("player", () => import("./pages/player/GamesPage"));
const DevicesPage = page("player", () => import("./pages/player/DevicesPage"));
const RecoveryPage = page("player", () => import("./pages/player/RecoveryPage"));
const ComeInPage = page("player", () => import("./pages/player/ComeInPage"));
const PrivacyPage = page("player", () => import("./pages/player/PrivacyPage"));
const StrangersPage = page("strangers", () => import("./pages/strangers/StrangersPage"));
const LeaderboardPage = page("strangers", () => import("./pages/strangers/LeaderboardPage"));
const ProfilePage = page("strangers", () => import("./pages/strangers/ProfilePage"));
const Called = lazy(() => import("./pages/strangers/Called"));

/** Tells the router where we are. Its own provider would keep the history too. */
function useRouterLocation() {
  const at = shown.use();
  return useMemo(() => {
    const { pathname, searchParams } = new URL(location.origin + at.place);
    return {
      url: at.place,
      path: pathname.replace(/(.)\/+$/, "$1"),
      query: Object.fromEntries(searchParams),
      wasPush: at.fresh,
      route: navigate,
      back: () => history.back(),
      forward: () => history.forward(),
    };
  }, [at]);
}

/** Apart, so that a game's every move does not draw the whole app again. */
function Noting() {
  useCatchingUp();
  return null;
}

/** A search goes on over any page. It is apart for the same reason. */
function Calling() {
  return search.use() && <Called />;
}

function Notices() {
  const [t, unfetched, fault] = [useUiText(), stranded.use(), trouble.use()];
  return <Toasts lasting={unfetched ? t.reconnecting : fault} />;
}

export function App() {
  const where = useRouterLocation();
  // Fetched from the first page, so that its first tap finds the table ready.
  useEffect(() => void (where.path === ROUTES.home && TablePage.preload()), [where.path]);
  return (
    <LocationProvider.ctx.Provider value={where}>
      <ServerInfoContext.Provider value={serverInfo.use()}>
        <DeckDefs />
        <Router>
          <Route path={ROUTES.home} component={HomePage} />
          <Route path={ROUTES.newTable} component={HAS_SERVER ? NewTable : Together} />
          <Route path={ROUTES.together} component={Together} />
          <Route path={ROUTES.table} component={TablePage} />
          <Route path={ROUTES.replay} component={ReplayPage} />
          <Route path={ROUTES.review} component={ReviewPage} />
          <Route path={ROUTES.referee} component={RefereePage} />
          <Route path={ROUTES.rules} component={RulesPage} />
          <Route path={ROUTES.daily} component={DailyPage} />
          <Route path={ROUTES.progress} component={ProgressPage} />
          <Route path={ROUTES.lesson} component={LessonPage} />
          <Route path={ROUTES.newSheet} component={NewSheet} />
          <Route path={ROUTES.sheet} component={SheetPage} />
          <Route path={ROUTES.newClub} component={HAS_SERVER ? NewClub : NotFound} />
          <Route path={ROUTES.club} component={HAS_SERVER ? ClubPage : NotFound} />
          <Route path={ROUTES.newTournament} component={NewTournament} />
          <Route path={ROUTES.tournament} component={TournamentPage} />
          <Route path={ROUTES.hall} component={HallPage} />
          <Route path={ROUTES.papers} component={PapersPage} />
          <Route path={ROUTES.player} component={HAS_SERVER ? PlayerPage : NotFound} />
          <Route path={ROUTES.myGames} component={HAS_SERVER ? GamesPage : NotFound} />
          <Route path={ROUTES.devices} component={HAS_SERVER ? DevicesPage : NotFound} />
          <Route path={ROUTES.recovery} component={HAS_SERVER ? RecoveryPage : NotFound} />
          <Route path={ROUTES.comeIn} component={HAS_SERVER ? ComeInPage : NotFound} />
          <Route path={ROUTES.privacy} component={HAS_SERVER ? PrivacyPage : NotFound} />
          <Route path={ROUTES.strangers} component={HAS_SERVER ? StrangersPage : NotFound} />
          <Route path={ROUTES.leaderboard} component={HAS_SERVER ? LeaderboardPage : NotFound} />
          <Route path={ROUTES.profile} component={HAS_SERVER ? ProfilePage : NotFound} />
          <Route default component={NotFound} />
        </Router>
        <ErrorBoundary>
          <Calling />
        </ErrorBoundary>
        <Notices />
        <Noting />
        <TapShield />
      </ServerInfoContext.Provider>
    </LocationProvider.ctx.Provider>
  );
}
