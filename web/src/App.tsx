import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { DeckDefs } from "./deck";
import { Home } from "./home/Home";
import { NotFound } from "./ui/Notice";
import { Toasts } from "./ui/toast";

const NewTable = lazy(() => import("./lobby/NewTable"));
const TablePage = lazy(() => import("./play/TablePage"));

export function App() {
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <DeckDefs />
      <Router>
        <Route path="/" component={Home} />
        <Route path="/nueva" component={NewTable} />
        <Route path="/t/:id" component={TablePage} />
        <Route default component={NotFound} />
      </Router>
      <Toasts />
    </LocationProvider>
  );
}
