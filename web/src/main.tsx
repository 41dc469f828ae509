import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { watchForUpgrades } from "./transport/site";

watchForUpgrades();
render(<App />, document.getElementById("app") as HTMLElement);
