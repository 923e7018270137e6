import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A network between a page and its server, which can lag, or stall without closing. */
export class Relay {
  lag = 0;
  #held = null;
  #sockets = [];
  #upgraded = [];

  static async to(server) {
    const relay = new Relay();
    relay.listener = createServer((near) => {
      const far = connect(server.port, "127.0.0.1");
      relay.#carry(near, far);
      relay.#carry(far, near);
    }).listen(0, "127.0.0.1");
    await once(relay.listener, "listening");
    relay.url = `http://127.0.0.1:${relay.listener.address().port}`;
    return relay;
  }

  #carry(from, to) {
    this.#sockets.push(from);
    const pass = (deliver) => (this.#held ? this.#held.push(deliver) : setTimeout(deliver, this.lag / 2));
    from.on("data", (chunk) => pass(() => to.write(chunk)));
    from.on("data", (chunk) => chunk.includes("Upgrade: websocket") && this.#upgraded.push(from, to));
    from.on("close", () => pass(() => to.end()));
    from.on("error", () => from.destroy());
  }

  stall() {
    this.#held = [];
  }

  /** Delivers all that was held up, the requests that the page has given up on too. */
  recover() {
    for (const deliver of this.#held) deliver();
    this.#held = null;
  }

  /** Drops all that the open WebSockets carry from now on, and tells neither end. */
  forget() {
    for (const socket of this.#upgraded) socket.removeAllListeners("data").removeAllListeners("close");
  }

  close() {
    for (const socket of this.#sockets) socket.destroy();
    this.listener.close();
  }
}
