import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { DeckDefs } from "./deck";
import { Home } from "./home/Home";
import { NotFound } from "./ui/Notice";
import { Toasts } from "./ui/toast";

const NewTable = lazy(() => import("./lobby/NewTable"));
const NewSheet = lazy(() => import("./sheet/NewSheet"));
const SheetPage = lazy(() => import("./sheet/SheetPage"));
const TablePage = lazy(() => import("./play/TablePage"));
const ReplayPage = lazy(() => import("./hindsight/ReplayPage"));
const ReviewPage = lazy(() => import("./hindsight/ReviewPage"));
const RefereePage = lazy(() => import("./referee/RefereePage"));
const RulesPage = lazy(() => import("./learn/RulesPage"));
const LessonPage = lazy(() => import("./learn/LessonPage"));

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
