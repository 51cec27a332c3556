import { messageOf } from "../words";

/** As in `server/session/src/host.rs`. */
export type Network =
  | { connect: { socket: number; address: string } }
  | { send: { socket: number; text: string } }
  | { close: { socket: number } };

type SocketEvent = "opened" | { received: string } | { closed: string };

/** The server's sockets to relays. */
export class Sockets {
  private readonly open = new Map<number, WebSocket>();

  constructor(private readonly report: (socket: number, event: SocketEvent) => void) {}

  carryOut(order: Network): void {
    if ("connect" in order) return this.connect(order.connect.socket, order.connect.address);
    if ("send" in order) return this.open.get(order.send.socket)?.send(order.send.text);
    this.open.get(order.close.socket)?.close();
    this.open.delete(order.close.socket);
  }

  closeAll(): void {
    for (const socket of this.open.values()) socket.close();
  }

  private connect(number: number, address: string): void {
    try {
      const socket = new WebSocket(address);
      this.open.set(number, socket);
      socket.onopen = () => this.report(number, "opened");
      socket.onmessage = ({ data }) => this.report(number, { received: String(data) });
      // A browser tells a page no more than this.
      socket.onerror = socket.onclose = () =>
        this.report(number, { closed: "the connection failed" });
    } catch (error) {
      // Such as a secure page's refusal to reach a relay that is not.
      queueMicrotask(() => this.report(number, { closed: messageOf(error) }));
    }
  }
}
