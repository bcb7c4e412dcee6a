import { isOnDevice, problemOf } from '../../lib/backend';
import { clubHome, type Answers } from '../../lib/backend/clubs';
import type {
  Action,
  ClubView,
  NightView,
  PersonId,
  PersonView,
  Question,
} from '../../lib/club-protocol';
import { randomToken } from '../../lib/keys';
import type { Problem, ServerInfo } from '../../lib/protocol';
import { linkWarning } from '../../lib/reach';
import { mayPass } from '../../lib/retry';
import { stored } from '../../lib/storage';
import { toast } from '../../lib/toast.svelte';
import { isolated, list, money } from '../../lib/words';

const linksAnyway = stored('club-links', (found) => found === true);

const NO_ANSWER = 'That may not have been saved. Check your connection and try again.';

/** A club as one link sees it, and the way to act in it. */
export class Club {
  view: ClubView;
  /** Why this link no longer opens the club. */
  farewell = $state('');
  steppedDown = $state(false);
  /** The last look failed, so what is shown may be old. */
  stale = $state(false);
  /** Who can reach its server. Null on a device, and until that is known. */
  server = $state.raw<ServerInfo | null>(null);
  #linksAnyway = $state(linksAnyway.read());
  readonly onDevice: boolean;

  #queue: Promise<Problem | null> = Promise.resolve(null);
  /** The last command, until it is answered. Sent again it keeps its id, so it counts once. */
  #unanswered: { json: string; id: string } | undefined;

  constructor(
    readonly id: string,
    readonly token: string | undefined,
    view: ClubView,
  ) {
    this.view = $state.raw(view);
    this.onDevice = isOnDevice(id);
  }

  get isOrganizer(): boolean {
    return this.view.organizers !== null;
  }

  /** Where members reach this page, if messages are to have links. A laptop's would be dead. */
  get address(): string | undefined {
    const { server } = this;
    const hasLinks =
      server && (!linkWarning(server) || (this.#linksAnyway && !server.only_tonight));
    return hasLinks ? `${server.url}/club/${this.id}` : undefined;
  }

  setLinksAnyway(on: boolean): void {
    linksAnyway.write((this.#linksAnyway = on));
  }

  get members(): PersonView[] {
    return this.view.people.filter(({ role, left }) => role === 'member' && !left);
  }

  get subs(): PersonView[] {
    return this.view.subs.flatMap((sub) => this.view.people[sub] ?? []);
  }

  name = (person: PersonId): string => isolated(this.view.people[person]?.name ?? '');
  names = (people: PersonId[]): string => list(people.map(this.name));
  night = (id: number | null): NightView | undefined =>
    this.view.nights.find(({ night }) => night === id);
  money = (cents: number): string => money(cents, this.view.rules.currency);

  #show(view: ClubView | null): void {
    this.stale = false;
    if (!view) this.steppedDown = true;
    else if (view.version >= this.view.version) this.view = view;
  }

  async refresh(): Promise<void> {
    try {
      this.#show(await (await clubHome(this.id)).view(this.id, this.token));
    } catch (error) {
      if (problemOf(error).code === 'not_found') this.farewell ||= problemOf(error).message;
      else this.stale = true;
    }
  }

  /** Resolves once the command is stored (null) or refused. Commands go in the order made. */
  send(action: Action): Promise<Problem | null> {
    const json = JSON.stringify(action);
    const own = this.#unanswered?.json === json ? this.#unanswered : { json, id: randomToken(8) };
    this.#unanswered = own;
    const attempt = async (): Promise<Problem | null> => {
      let problem: Problem | null = null;
      try {
        const home = await clubHome(this.id);
        this.#show(await home.command(this.id, this.token, { id: own.id, action }));
      } catch (error) {
        problem = problemOf(error);
        if (mayPass(error)) return { ...problem, message: NO_ANSWER };
        // She may have been looking at something that has changed.
        await this.refresh();
      }
      if (this.#unanswered === own) this.#unanswered = undefined;
      return problem;
    };
    return (this.#queue = this.#queue.then(attempt));
  }

  /** Like `send`, but shows a refusal on screen, or else `done`. True if it was done. */
  async act(action: Action, done?: string): Promise<boolean> {
    const problem = await this.send(action);
    const said = problem?.message ?? done;
    if (said) toast(said);
    return !problem;
  }

  /** Where state is tracked, it is asked again after each change to the club. */
  ask<Q extends Question>(question: Q): Promise<Answers[Q['type']]> {
    void this.#version;
    const answer = clubHome(this.id).then((home) => home.ask(this.id, this.token, question));
    return answer as Promise<Answers[Q['type']]>;
  }

  readonly #version = $derived.by(() => this.view.version);
}
