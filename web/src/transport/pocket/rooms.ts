/** Which rooms this device hosts. */
import * as v from "valibot";
import { storedById } from "../../device/collections";

/** The kind of each, by its id. */
export const deviceRooms = storedById("deviceRooms", v.string());

/** The id in a route such as `/api/tables/abc/moves`. */
export const roomIn = (path: string) => path.split(/[/?]/)[3] ?? "";

export const isOnDevice = (room: string) => Object.hasOwn(deviceRooms.all(), room);

/** `isOnDevice` as a hook. A sheet stops being so when it goes up to the server. */
export const useOnDevice = (room: string) => Object.hasOwn(deviceRooms.use(), room);
