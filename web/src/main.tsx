import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { watchForUpgrades } from "./transport/serverInfo";

watchForUpgrades();
render(<App />, document.getElementById("app") as HTMLElement);
