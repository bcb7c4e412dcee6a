import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { PartyLink, RulesDraft, SheetView } from '../../src/lib/protocol';
import { Client } from './guests';
import { tableLinks, TablePhone } from './keeper';

export const TWELVE = 'Ann Bea Cleo Dee Eve Fay Gail Hope Ivy Joan Kit Lou'.split(' ');

/** A night with real dice, whose host has a socket and no browser. */
export class RealNight {
  private constructor(
    readonly server: string,
    readonly id: string,
    readonly code: string,
    readonly token: string,
    public host: Client,
  ) {}

  /** Everyone has a seat, and the first round waits for `next`. */
  static async seat(server: string, names: string[], rules: RulesDraft = {}): Promise<RealNight> {
    const token = randomBytes(20).toString('hex');
    const response = await fetch(`${server}/api/v1/parties`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ kind: 'real_dice', token, rules }),
    });
    const { party, code } = (await response.json()) as PartyLink & { code: string };
    const host = await Client.open(socketUrl(server, party), code, token, ['desk']);
    await host.act({ type: 'add_guests', names, here: true });
    await host.act({ type: 'start' });
    return new RealNight(server, party, code, token, host);
  }

  static async start(server: string, names: string[], rules: RulesDraft = {}): Promise<RealNight> {
    const night = await RealNight.seat(server, names, rules);
    await night.next();
    return night;
  }

  /** After the server has been restarted. */
  async reconnect(): Promise<void> {
    this.host = await Client.open(socketUrl(this.server, this.id), this.code, this.token, ['desk']);
  }

  async next(): Promise<void> {
    await this.host.act({ type: 'next', round: this.host.view.room.round });
  }

  async givePrizes(): Promise<void> {
    const { host } = this;
    while (host.view.room.phase === 'prizes') {
      await host.act({ type: 'reveal', shown: host.view.results?.prizes.length ?? 0 });
    }
  }

  async phone(page: Page, table: number, origin = ''): Promise<TablePhone> {
    const links = await tableLinks(this.server, this.id, this.token);
    return TablePhone.open(page, `${origin}${links[table]}`);
  }

  /** As the server has it. */
  async sheet(table: number, round = 0): Promise<SheetView> {
    const response = await fetch(`${this.server}/api/v1/parties/${this.id}/rounds/${round}`, {
      headers: { Authorization: `Bearer ${this.token}` },
    });
    return ((await response.json()) as SheetView[])[table] as SheetView;
  }

  async scores(table: number, round = 0): Promise<number[]> {
    return (await this.sheet(table, round)).sides.map(({ score }) => score);
  }

  /** By seat: the first and third are partners. */
  async names(table: number, round = 0): Promise<[string, string, string, string]> {
    const { seats } = await this.sheet(table, round);
    return seats.map(({ name }) => name) as [string, string, string, string];
  }

  /** The host enters a win for each of these tables' first side. */
  async report(...tables: number[]): Promise<void> {
    const { round } = this.host.view.room;
    for (const table of tables) {
      const change = { type: 'report' as const, winners: [0, 2], sure: true };
      await this.host.act({ type: 'score', round, table, change });
    }
  }
}

function socketUrl(server: string, party: string): string {
  return `${server.replace('http', 'ws')}/api/v1/parties/${party}/socket`;
}
