import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { savedSheets } from "./device/savedGames";
import { keepPlayer } from "./transport/players";
import { keepSendingUp } from "./transport/pocket/copies";
import { keepInstalled } from "./transport/pocket/install";
import { keepSearching } from "./transport/queue";
import { watchForUpgrades } from "./transport/serverInfo";

keepInstalled();
keepSendingUp((sheet) => savedSheets.get(sheet)?.token);
watchForUpgrades();
keepPlayer();
keepSearching();
document.getElementById("text")?.remove();
render(<App />, document.getElementById("app") as HTMLElement);
