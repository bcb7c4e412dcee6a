import type { ClientMessage, ServerMessage } from '../protocol';
import type { Channel, ChannelListener } from './types';

/** How long a quiet socket is trusted before it is pinged. */
const QUIET_MS = 15_000;
/** How long an answer may take before the socket is given up for dead. */
const ANSWER_MS = 4000;
/** A crowded hall may take longer than that to let everyone in. */
const OPEN_MS = 10_000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

/** A WebSocket that notices when it has died, and opens again until it is closed. */
export class Socket implements Channel {
  readonly #url: string;
  readonly #listener: ChannelListener;
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #awaitingAnswer = false;
  #heardAt = 0;
  #retryMs = FIRST_RETRY_MS;

  constructor(path: string, listener: ChannelListener) {
    this.#url = location.origin.replace(/^http/, 'ws') + path;
    this.#listener = listener;
    document.addEventListener('visibilitychange', this.#check);
    addEventListener('online', this.#check);
    this.#open();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type === 'command' && !this.#awaitingAnswer) this.#awaitAnswer(ANSWER_MS);
  }

  close(): void {
    document.removeEventListener('visibilitychange', this.#check);
    removeEventListener('online', this.#check);
    this.#drop();
  }

  #open(): void {
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#heardAt = Date.now();
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#retry();
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as ServerMessage;
      if (message.type === 'view') this.#retryMs = FIRST_RETRY_MS;
      [this.#awaitingAnswer, this.#heardAt] = [false, Date.now()];
      this.#after(QUIET_MS, () => this.#ping());
      this.#listener.received(message);
    };
    this.#awaitAnswer(OPEN_MS);
  }

  /** After a sleep or a change of network, a socket can look open and be dead. */
  readonly #check = (): void => {
    if (document.hidden) return;
    // A phone that slept missed its pings, and asking would only keep her waiting.
    if (this.#socket && Date.now() - this.#heardAt > QUIET_MS + ANSWER_MS) {
      this.#drop();
      this.#listener.lost();
    }
    if (this.#socket) this.#ping();
    else this.#open();
  };

  #ping(): void {
    if (this.#awaitingAnswer) return;
    this.send({ type: 'ping' });
    this.#awaitAnswer(ANSWER_MS);
  }

  #awaitAnswer(ms: number): void {
    this.#awaitingAnswer = true;
    this.#after(ms, () => this.#retry());
  }

  #retry(): void {
    this.#drop();
    // Spread out, so that a whole room does not reconnect at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#open());
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS);
    this.#listener.lost();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(then, ms);
  }
}
