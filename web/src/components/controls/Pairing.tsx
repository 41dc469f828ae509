import { useEffect, useState } from "preact/hooks";
import { links, type Query, withToken } from "../../addresses";
import { texts } from "../../i18n";
import { Button } from "./Button";
import { Problem, useRequest } from "./fields";
import { Share } from "./Share";

const useText = texts({
  es: {
    note: (minutes: number) =>
      `Abre este enlace en tu otro aparato, o apunta al dibujo con su cámara. Vale una vez, durante ${minutes} minutos. No se lo des a nadie: podría jugar por ti y ver tus cartas.`,
    where: "En el otro aparato, el código se escribe en «Ya juego en otro aparato».",
    expired: "El código ha caducado.",
    again: "Pedir otro código",
  },
  en: {
    note: (minutes) =>
      `Open this link on your other device, or point its camera at the pattern. It works once, for ${minutes} minutes. Give it to nobody: they could play as you and see your cards.`,
    where: "On the other device, type the code under “I already play on another device”.",
    expired: "The code has expired.",
    again: "Get another code",
  },
});

interface Props {
  ask(): Promise<{ code: string; seconds: number }>;
  /** Where the other device goes once it is in. */
  onward?: Query;
}

/** A link, a QR code and a short code that let another device in as this player. */
export function Pairing({ ask, onward }: Props) {
  const t = useText();
  const { busy, problem, run } = useRequest();
  const [offer, setOffer] = useState<Awaited<ReturnType<Props["ask"]>> | "expired" | null>(null);
  const renew = () => run(() => ask().then(setOffer));
  useEffect(() => void renew(), []);
  useEffect(() => {
    if (!offer || offer === "expired") return;
    const timer = setTimeout(() => setOffer("expired"), offer.seconds * 1000);
    return () => clearTimeout(timer);
  }, [offer]);
  if (offer && offer !== "expired") {
    return (
      <>
        <p>{t.note(offer.seconds / 60)}</p>
        <Share path={withToken(links.comeIn(onward), offer.code)} code={offer.code} />
        <p class="soft">{t.where}</p>
      </>
    );
  }
  return offer || problem ? (
    <>
      <Problem>{problem ?? t.expired}</Problem>
      <Button aria-busy={busy} onClick={renew}>
        {t.again}
      </Button>
    </>
  ) : null;
}
