/** A page's line to a worker. */
import { language } from "../../device/settings";
import { texts } from "../../i18n";
import { ApiError } from "../transport";
import type { Answer, Failure, Question, Reply } from "./protocol";

const words = texts({
  es: {
    engine: "No se ha podido cargar el juego en este aparato. Prueba otra vez cuando tengas conexión.",
    storage_full:
      "No queda espacio en este aparato y no se ha podido guardar. Lo anterior sigue a salvo: libera espacio y prueba otra vez.",
    storage_blocked:
      "El navegador no deja guardar partidas aquí. Permite que este sitio guarde datos, o sal del modo privado.",
    moved: "Se está enviando al servidor. Prueba otra vez.",
  },
  en: {
    engine: "The game could not be loaded on this device. Try again when you are online.",
    storage_full:
      "This device is out of space, so that was not saved. All that came before is safe: free some space and try again.",
    storage_blocked:
      "The browser does not let games be saved here. Allow this site to store data, or leave private mode.",
    moved: "It is being sent to the server. Try again.",
  },
});

export const failed = (failure: Failure) =>
  new ApiError(failure === "moved" ? 503 : 409, failure, words.now()[failure]);

interface Asker {
  resolve(answer: Answer): void;
  reject(error: ApiError): void;
  progress?(share: number): void;
}

/** Its worker starts with the first question, and again after a failure. */
export class Engine {
  private worker?: Worker;
  private asked = 0;
  private askers = new Map<number, Asker>();

  /** Rejects with an `ApiError`, also if the answer is a refusal. */
  ask(asked: Omit<Question, "language">, progress?: Asker["progress"]) {
    return new Promise<Answer>((resolve, reject) => {
      this.askers.set(++this.asked, { resolve, reject, progress });
      this.worker ??= this.start();
      this.worker.postMessage({ id: this.asked, question: { ...asked, language: language.get() } });
    });
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.askers.values()) reject(failed("engine"));
    this.askers.clear();
  }

  private start() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = () => this.stop();
    return worker;
  }

  private hear(reply: Reply) {
    const asker = this.askers.get(reply.id);
    if ("progress" in reply) return asker?.progress?.(reply.progress);
    if ("failure" in reply && reply.failure === "engine") return this.stop();
    this.askers.delete(reply.id);
    if ("failure" in reply) return asker?.reject(failed(reply.failure));
    if (reply.answer.status < 400) return asker?.resolve(reply.answer);
    const problem = reply.answer.body as { code: string; message: string; field?: string };
    asker?.reject(new ApiError(reply.answer.status, problem.code, problem.message, problem));
  }
}
