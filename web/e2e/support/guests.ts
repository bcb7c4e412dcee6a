import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';
import type {
  Action,
  ClientMessage,
  PartyLink,
  RulesDraft,
  ServerMessage,
  Topic,
  View,
} from '../../src/lib/protocol';

const newToken = (): string => randomBytes(20).toString('hex');

/** Long names, and names in several scripts, among ordinary ones. */
const NAMES = [
  'Joan',
  'Dee',
  'Priya',
  'Maria de los Angeles Rodriguez',
  'Zoë',
  '王秀英',
  'Rosa',
  'فاطمة الزهراء',
  'Bea',
  'Wilhelmina Featherstonehaughly',
  'Наталья',
  'Val',
];

export function guestNames(count: number): string[] {
  const plain = NAMES.filter((name) => name.length < 20);
  return Array.from({ length: count }, (_, i) => NAMES[i] ?? `${plain[i % plain.length]} ${i}`);
}

/** Someone at a party who has a socket and no browser. */
export class Client {
  view = {} as View;
  readonly #socket: WebSocket;
  readonly #heard = new EventEmitter().setMaxListeners(0);

  private constructor(url: string) {
    this.#socket = new WebSocket(url);
    this.#socket.on('message', (text: Buffer) => {
      const message = JSON.parse(text.toString()) as ServerMessage;
      if (message.type === 'view') this.view = { ...this.view, ...message };
      this.#heard.emit('id' in message ? `answer ${message.id}` : message.type, message);
    });
  }

  static async open(
    url: string,
    code: string,
    token: string,
    topics: Topic[] = [],
  ): Promise<Client> {
    const client = new Client(url);
    await once(client.#socket, 'open');
    client.send({ type: 'hello', token, code, topics });
    await once(client.#heard, 'view');
    return client;
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  async act(action: Action): Promise<void> {
    const id = newToken();
    this.send({ type: 'command', id, action });
    const [answer] = (await once(this.#heard, `answer ${id}`)) as [ServerMessage];
    if (answer.type === 'refused') throw new Error(`${action.type}: ${answer.problem.message}`);
  }

  async until(wanted: (view: View) => unknown): Promise<View> {
    while (!wanted(this.view)) await once(this.#heard, 'view');
    return this.view;
  }

  /** Rolls whenever it is her turn, but never says that she is ready. */
  keepRolling(): void {
    let rolled = '';
    this.#heard.on('view', () => {
      const { room, table, me } = this.view;
      if (room.phase !== 'playing' || room.paused || table?.roller !== me.guest)
        return void (rolled = '');
      const action = { type: 'roll', round: room.round, turn: table.turn } as const;
      if (rolled === JSON.stringify(action)) return;
      rolled = JSON.stringify(action);
      this.send({ type: 'command', id: newToken(), action });
    });
  }

  close(): void {
    this.#socket.close();
  }
}

async function letIn(socketUrl: string, code: string, [...names]: string[]): Promise<void> {
  const door = async (): Promise<void> => {
    for (let name = names.shift(); name; name = names.shift()) {
      const guest = await Client.open(socketUrl, code, newToken());
      await guest.act({ type: 'join', name });
      await guest.act({ type: 'auto_roll', on: true });
      guest.close();
    }
  };
  await Promise.all(Array.from({ length: 20 }, door));
}

/** Guests follow a party's link, turn on auto-roll and put their phones away. */
export async function addGuests(link: string, names: string[]): Promise<void> {
  const { origin, pathname } = new URL(link);
  const response = await fetch(`${origin}/api/v1/codes${pathname}`);
  const { party, code } = (await response.json()) as PartyLink & { code: string };
  await letIn(`${origin.replace('http', 'ws')}/api/v1/parties/${party}/socket`, code, names);
}

/** A party of scripted guests. Rounds play themselves, and only the host starts the next. */
export class ScriptedParty {
  private constructor(
    readonly socketUrl: string,
    readonly id: string,
    readonly code: string,
    readonly hostToken: string,
    readonly host: Client,
  ) {}

  static async create(server: string, rules: RulesDraft): Promise<ScriptedParty> {
    const token = newToken();
    const response = await fetch(`${server}/api/v1/parties`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ kind: 'online', token, rules }),
    });
    if (!response.ok) throw new Error(await response.text());
    const { party, code } = (await response.json()) as PartyLink & { code: string };
    const url = `${server.replace('http', 'ws')}/api/v1/parties/${party}/socket`;
    const host = await Client.open(url, code, token, ['seating', 'standings']);
    const settings = { ...host.view.party.settings, wait_seconds: null, countdown_seconds: null };
    await host.act({ type: 'set_settings', settings });
    host.keepRolling();
    return new ScriptedParty(url, party, code, token, host);
  }

  /** The host plays under the first name. The others turn on auto-roll and put their phones away. */
  async seat([first = '', ...others]: string[]): Promise<void> {
    await this.host.act({ type: 'join', name: first });
    await letIn(this.socketUrl, this.code, others);
  }

  /** Plays a night of one round, and stops as the prizes begin. */
  async playToPrizes(): Promise<void> {
    await this.host.act({ type: 'start' });
    const { room } = await this.host.until(
      ({ room }) => room.phase === 'between' || room.phase === 'prizes',
    );
    if (room.phase === 'between') await this.host.act({ type: 'next', round: 0 });
  }
}
