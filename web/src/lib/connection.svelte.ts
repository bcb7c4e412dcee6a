/* eslint-disable svelte/prefer-svelte-reactivity -- no screen is drawn from these collections */
import { backend, type Channel } from './backend';
import { reloadUnlessBuild } from './build';
import { delayed } from './delayed';
import { randomToken, type Keys } from './keys';
import { patched } from './patch';
import type { Action, Farewell, Problem, Reaction, ServerMessage, Topic, View } from './protocol';
import { toast } from './toast.svelte';

/** Refusals that only mean the game moved on first. */
const HARMLESS = ['too_late', 'not_your_turn'];

/** Long enough that a quick reconnect goes unremarked. */
const GRACE_MS = 1200;

type ReactionListener = (name: string, reaction: Reaction) => void;

/** A live view of one party, and the way to act in it. */
export class Connection {
  /** Null until the first view arrives. It is kept while offline. */
  view = $state.raw<View | null>(null);
  online = $state(false);
  /** Offline for long enough to say so. */
  down = $state(false);
  /** How often the channel has been lost, or has failed to open. */
  failures = $state(0);
  /** Why the server ended the connection for good. */
  farewell = $state<Farewell | null>(null);

  /** Why the server cannot open the game just now. It is asked again. */
  trouble = $state('');

  readonly #channel: Channel;
  readonly #unanswered = new Map<string, { action: Action; answer(no: Problem | null): void }>();
  readonly #followed = new Set<{ topics: Topic[] }>();
  readonly #reactionListeners = new Set<ReactionListener>();
  #clockAhead = 0;
  #grace: number | undefined;

  constructor(
    readonly party: string,
    readonly keys: Keys,
    topics: Topic[] = [],
    readonly screen?: boolean,
  ) {
    this.#followed.add({ topics });
    this.#channel = backend.connect(party, {
      opened: () => this.#greet(),
      received: (message) => this.#receive(message),
      lost: () => {
        this.failures += 1;
        this.#setOnline(false);
      },
    });
    this.#setOnline(false);
  }

  /** Sends a command, again after each reconnect, until it is done (null) or refused. */
  send(action: Action, id = randomToken(8)): Promise<Problem | null> {
    return new Promise((answer) => {
      this.#unanswered.set(id, { action, answer });
      this.#channel.send({ type: 'command', id, action });
    });
  }

  /** Like `send`, but shows a refusal on screen. True if the command was done. */
  async act(action: Action): Promise<boolean> {
    const problem = await this.send(action);
    if (problem && !HARMLESS.includes(problem.code)) toast(problem.message);
    return !problem;
  }

  /** Adds topics to the view until the result is called: `$effect(() => it.follow('people'))`. */
  follow(...topics: Topic[]): () => void {
    const interest = { topics };
    const tell = (): void => this.#channel.send({ type: 'follow', topics: this.#topics() });
    this.#followed.add(interest);
    tell();
    return () => {
      this.#followed.delete(interest);
      tell();
    };
  }

  react(reaction: Reaction): void {
    this.#channel.send({ type: 'react', reaction });
  }

  /** Hears cheers and groans until the result is called. */
  onReaction(listener: ReactionListener): () => void {
    this.#reactionListeners.add(listener);
    return () => this.#reactionListeners.delete(listener);
  }

  /** The time on the server's clock, which deadlines are set by. */
  now(): number {
    return Date.now() + this.#clockAhead;
  }

  close(): void {
    this.#channel.close();
  }

  #setOnline(online: boolean): void {
    this.online = online;
    if (online) {
      clearTimeout(this.#grace);
      this.#grace = undefined;
      this.down = false;
    } else {
      this.#grace ??= window.setTimeout(() => (this.down = true), GRACE_MS);
    }
  }

  #topics(): Topic[] {
    return [...new Set([...this.#followed].flatMap(({ topics }) => topics))];
  }

  #greet(): void {
    const { token, hostToken: host_token, tableToken: table_token, code } = this.keys;
    const tokens = { token, host_token, table_token, volunteer_token: this.keys.volunteerToken };
    const [topics, screen] = [this.#topics(), this.screen];
    this.#channel.send({ type: 'hello', ...tokens, code, topics, screen, patches: true });
    for (const [id, { action }] of this.#unanswered) {
      this.#channel.send({ type: 'command', id, action: delayed(action) });
    }
  }

  #receive(message: ServerMessage): void {
    if ('now' in message) this.#clockAhead = message.now - Date.now();
    switch (message.type) {
      case 'welcome':
        return reloadUnlessBuild(message.build);
      case 'view':
        // The first view on a socket has every part.
        this.view = patched({ ...this.view, ...message, patch: undefined } as View, message.patch);
        this.#setOnline(true);
        this.trouble = '';
        return;
      case 'done':
        return this.#answer(message.id, null);
      case 'refused':
        if (message.id !== null) return this.#answer(message.id, message.problem);
        if (message.problem.code === 'unavailable') this.trouble = message.problem.message;
        return;
      case 'reaction':
        return this.#reactionListeners.forEach((hear) => hear(message.name, message.reaction));
      case 'bye':
        this.farewell = message.reason;
        return this.close();
    }
  }

  #answer(id: string, problem: Problem | null): void {
    this.#unanswered.get(id)?.answer(problem);
    this.#unanswered.delete(id);
  }
}
