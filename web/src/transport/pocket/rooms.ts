/** Which rooms this device hosts. */
import { stored } from "../../device/store";

/** The kind of each, by its id. */
export const deviceRooms = stored<Record<string, string>>("deviceRooms", {});

/** The id in a route such as `/api/tables/abc/moves`. */
export const roomIn = (path: string) => path.split(/[/?]/)[3] ?? "";

export const isOnDevice = (room: string) => Object.hasOwn(deviceRooms.get(), room);

/** `isOnDevice` as a hook. A sheet stops being so when it goes up to the server. */
export const useOnDevice = (room: string) => Object.hasOwn(deviceRooms.use(), room);

export function disown(room: string) {
  const { [room]: _, ...others } = deviceRooms.get();
  deviceRooms.set(others);
}
