import { texts } from "../../i18n";

export const useChatText = texts({
  es: {
    chat: "Charla",
    empty: "Todavía nadie ha escrito nada.",
    write: "Escribe algo",
    send: "Enviar",
    earlier: "Ver mensajes anteriores",
    mute: "Silenciar la charla",
    unmute: "Volver a ver la charla",
    muted: "Tienes la charla silenciada. Lo que escriban se guarda, por si quieres leerlo luego.",
    left: (letters: number) => (letters < 0 ? `Sobran ${-letters} letras` : `Quedan ${letters} letras`),
    unread: (count: number) => `${count} sin leer`,
    add: (emoji: string) => `Poner ${emoji}`,
  },
  en: {
    chat: "Chat",
    empty: "Nobody has written anything yet.",
    write: "Write something",
    send: "Send",
    earlier: "Show earlier messages",
    mute: "Mute the chat",
    unmute: "Show the chat again",
    muted: "You have muted the chat. What they write is kept, in case you want to read it later.",
    left: (letters) => (letters < 0 ? `${-letters} letters too many` : `${letters} letters left`),
    unread: (count) => `${count} unread`,
    add: (emoji) => `Add ${emoji}`,
  },
});
