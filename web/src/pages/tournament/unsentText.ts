import { amount, texts } from "../../i18n";

export const useUnsentText = texts({
  es: {
    onDevice: "Este torneo está solo en este aparato.",
    goesUp: "Cuando haya conexión se enviará, y tendrá sus enlaces y sus códigos.",
    refusedWhole: (why: string) => `El servidor no ha aceptado este torneo. ${why}`,
    goOn: "Sin conexión. Puedes seguir: lo que anotes se enviará solo.",
    waiting: (changes: number) =>
      `${amount(changes, "cambio", "cambios")} sin enviar. Puedes seguir: todo se enviará cuando haya conexión.`,
    refused: "El servidor no ha aceptado un cambio",
    behind: (changes: number) => `Lo que espera detrás (${changes})`,
    overrule: "Que valgan mis totales",
    discard: "Descartar este cambio",
    discardNote: "Si se descarta, se sigue enviando lo demás.",
    discardDraw: "Si se descarta el sorteo, se borra también lo anotado en sus mesas. Apúntalo antes.",
    openSheet: "Ver la hoja de esa mesa",
  },
  en: {
    onDevice: "This tournament is on this device only.",
    goesUp: "It will be sent once there is a connection, and will then have its links and codes.",
    refusedWhole: (why) => `The server has not accepted this tournament. ${why}`,
    goOn: "No connection. You can go on: what you enter will be sent by itself.",
    waiting: (changes) =>
      `${amount(changes, "change", "changes")} not sent yet. You can go on: all will be sent once there is a connection.`,
    refused: "The server has not accepted a change",
    behind: (changes) => `What waits behind it (${changes})`,
    overrule: "Let my totals stand",
    discard: "Discard this change",
    discardNote: "Once it is discarded, the rest is sent.",
    discardDraw: "Discarding the draw also erases what was entered at its tables. Note that down first.",
    openSheet: "See that table's sheet",
  },
});
