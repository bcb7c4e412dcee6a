import type { Problem } from '../protocol';
import { Socket } from './socket';
import { BackendError, type Home, type OtherPhones } from './types';

const API = '/api/v1';
const TIMEOUT_MS = 15_000;

interface Options {
  /** `POST` when there is a body, and otherwise `GET`. */
  method?: 'POST' | 'DELETE';
  query?: Record<string, string | number | boolean | undefined>;
  json?: unknown;
  body?: string | Blob;
  token?: string;
  /** The answer is a large file: it comes as a `Blob`, however long it takes. */
  file?: boolean;
  /** It may take as long as it likes. */
  slow?: boolean;
}

export async function request<T>(path: string, options: Options = {}): Promise<T> {
  const { query = {}, json, token, file, slow = file, body = JSON.stringify(json) } = options;
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = given.map((pair) => pair.join('=')).join('&');
  const url = API + path + (search && `?${search}`);
  const headers = new Headers();
  if (json) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const method = options.method ?? (body === undefined ? 'GET' : 'POST');
  const limit = new AbortController();
  const timer = slow ? undefined : setTimeout(() => limit.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { method, headers, body, signal: limit.signal });
    if (response.status === 204) return undefined as T;
    if (response.ok) return (await (file ? response.blob() : response.json())) as T;
    const problem = (await response.json()) as Problem;
    throw new BackendError(problem.message ? problem : undefined);
  } catch (error) {
    throw error instanceof BackendError ? error : new BackendError();
  } finally {
    clearTimeout(timer);
  }
}

/** The game on the server that this page came from. */
export const server: Home & OtherPhones = {
  createParty: (json) => request('/parties', { json }),
  findCode: (code) => request(`/codes/${code}`),
  deleteParty: (party, token) => request(`/parties/${party}`, { method: 'DELETE', token }),
  connect: (party, listener) => new Socket(`${API}/parties/${party}/socket`, listener),
  rolls: (party, token) => request(`/parties/${party}/rolls`, { token }),
  scoreSheets: (party, token, round) => request(`/parties/${party}/rounds/${round}`, { token }),
  tableSigns: (party, token, tables) =>
    request(`/parties/${party}/signs`, { token, query: { tables } }),
  accounts: (party, token) => request(`/parties/${party}/accounts.csv`, { token, file: true }),
  volunteerToken: (party, token, json) => request(`/parties/${party}/volunteers`, { token, json }),
  guestDetails: (party, token) => request(`/parties/${party}/details`, { token }),
  saveGuestDetails: (party, token, json) => request(`/parties/${party}/details`, { token, json }),
  eraseGuestDetails: (party, token) =>
    request(`/parties/${party}/details`, { method: 'DELETE', token }),

  results: (key) => request(`/results/${key}`),
  record: (key) => request(`/results/${key}/record.json`, { file: true }),
  downloads: async (key) => ({
    spreadsheet: `${API}/results/${key}/standings.csv?mark_computers=true`,
    record: `${API}/results/${key}/record.json`,
  }),

  presets: () => request('/presets'),
  checkGuests: (json) => request('/guests/check', { json }),
  rulesChoices: () => request('/rules/choices'),
  checkRules: (rules, players = 0) =>
    request('/rules', {
      query: players < 2 ? {} : { players },
      ...(rules instanceof File ? { body: rules } : { json: rules }),
    }),
  scoredRolls: (json, target) => request('/rules/rolls', { json, query: { target } }),
  odds: (json, target) => request('/odds', { json, query: { target } }),
  raceOdds: (json, target, goal) => request('/odds/race', { json, query: { target, goal } }),
  casinoOdds: () => request('/odds/casino'),
  plan: (json, query) => request('/plan', { json, query }),
  readGuestList: (body, { columns, ...options } = {}) =>
    request('/roster', { body, query: { details: true, columns: columns?.join(), ...options } }),
  qrCode: (body) => request('/qr', { body }),

  reach: () => request('/server'),
  openToWifi: (address) => request('/server/lan', { method: 'POST', query: { address } }),
  openTunnel: () => request('/server/tunnel', { method: 'POST', slow: true }),
  closeTunnel: () => request('/server/tunnel', { method: 'DELETE' }),
};
