/** Why the device cannot play, and what to do about it. They are rare, so they are no part of the first load. */
import { texts } from "./i18n";

export const useHindrances = texts({
  es: {
    engine_old:
      "Este navegador es demasiado antiguo para llevar el juego en el aparato. Actualízalo: hace falta Safari 16.4 (iOS 16.4 en un iPhone o iPad), Chrome 112 o Firefox 121.",
    engine_off:
      "Este navegador tiene apagado WebAssembly, que hace falta para llevar el juego en el aparato. Quita para este sitio el modo de aislamiento (o de seguridad reforzada), o usa otro navegador.",
    engine_memory:
      "A este aparato le falta memoria para el juego. Lo guardado sigue a salvo: quita otras pestañas y aplicaciones, y prueba otra vez.",
    engine_stopped:
      "El juego ha fallado en este aparato. Lo guardado sigue a salvo: prueba otra vez y, si se repite, actualiza el navegador.",
    storage_full:
      "No queda espacio en este aparato y no se ha podido guardar. Lo anterior sigue a salvo: libera espacio y prueba otra vez.",
    storage_blocked:
      "El navegador no deja guardar partidas aquí. Permite que este sitio guarde datos, o sal del modo privado.",
    moved: "Se está enviando al servidor. Prueba otra vez.",
  },
  en: {
    engine_old:
      "This browser is too old to run the game on the device. Update it: it takes Safari 16.4 (iOS 16.4 on an iPhone or iPad), Chrome 112 or Firefox 121.",
    engine_off:
      "This browser has WebAssembly turned off, and the game needs it to run on the device. Turn off Lockdown Mode (or enhanced security) for this site, or use another browser.",
    engine_memory:
      "This device is short of memory for the game. All that was saved is safe: close other tabs and apps, and try again.",
    engine_stopped:
      "The game has failed on this device. All that was saved is safe: try again and, if it happens again, update the browser.",
    storage_full:
      "This device is out of space, so that was not saved. All that came before is safe: free some space and try again.",
    storage_blocked:
      "The browser does not let games be saved here. Allow this site to store data, or leave private mode.",
    moved: "It is being sent to the server. Try again.",
  },
});
