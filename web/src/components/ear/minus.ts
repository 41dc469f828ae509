import { texts } from "../../i18n";

const useWord = texts({ es: "menos", en: "minus" });

/** Many voices pass over the sign. */
export const minusInWords = (text: string) => text.replace(/−(?=\d)/g, `${useWord.now()} `);
