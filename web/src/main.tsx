import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { keepInstalled } from "./transport/pocket/install";
import { watchForUpgrades } from "./transport/serverInfo";

keepInstalled();
watchForUpgrades();
render(<App />, document.getElementById("app") as HTMLElement);
