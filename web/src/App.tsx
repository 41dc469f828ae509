import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { NotFound } from "./components/controls/Notice";
import { Toasts } from "./components/controls/toast";
import { DeckDefs } from "./components/deck";
import { Home } from "./pages/home/Home";

const NewTable = lazy(() => import("./pages/new-table/NewTable"));
const NewSheet = lazy(() => import("./pages/sheet/NewSheet"));
const SheetPage = lazy(() => import("./pages/sheet/SheetPage"));
const TablePage = lazy(() => import("./pages/table/TablePage"));
const ReplayPage = lazy(() => import("./pages/hindsight/ReplayPage"));
const ReviewPage = lazy(() => import("./pages/hindsight/ReviewPage"));
const RefereePage = lazy(() => import("./pages/referee/RefereePage"));
const RulesPage = lazy(() => import("./pages/rules/RulesPage"));
const LessonPage = lazy(() => import("./pages/lesson/LessonPage"));

export function App() {
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <DeckDefs />
      <Router>
        <Route path="/" component={Home} />
        <Route path="/nueva" component={NewTable} />
        <Route path="/t/:id" component={TablePage} />
        <Route path="/t/:id/replay" component={ReplayPage} />
        <Route path="/t/:id/review" component={ReviewPage} />
        <Route path="/arbitro" component={RefereePage} />
        <Route path="/reglas" component={RulesPage} />
        <Route path="/aprender" component={LessonPage} />
        <Route path="/anotador" component={NewSheet} />
        <Route path="/s/:id" component={SheetPage} />
        <Route default component={NotFound} />
      </Router>
      <Toasts />
    </LocationProvider>
  );
}
