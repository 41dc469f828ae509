import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ServerInfo } from "../transport/types";

export const ServerInfoContext = createContext<ServerInfo | null>(null);

/** The presets and the public address, as the app was told them; null until then. */
export const useServerInfo = () => useContext(ServerInfoContext);
