import type { Problem } from './protocol';

export const API = '/api/v1';

const TIMEOUT_MS = 15_000;

const UNREACHABLE: Problem = {
  code: 'unreachable',
  message: 'The game cannot be reached. Check your connection and try again.',
};

/** A refusal from the server, or no answer at all. Its message is fit to show. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

interface Options {
  /** `POST` when there is a body, and otherwise `GET`. */
  method?: 'POST' | 'DELETE';
  json?: unknown;
  body?: string | Blob;
  token?: string;
  /** Waits as long as it takes, for a large download. */
  patient?: boolean;
}

/** Calls a route under `/api/v1`. Anything but success throws an `ApiError`. */
export async function api<T>(path: string, options: Options = {}): Promise<T> {
  const { json, token, body = JSON.stringify(json) } = options;
  const headers = new Headers();
  if (json) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const method = options.method ?? (body === undefined ? 'GET' : 'POST');
  const limit = new AbortController();
  const timer = options.patient ? undefined : setTimeout(() => limit.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(API + path, { method, headers, body, signal: limit.signal });
    const answer: unknown = response.status === 204 ? null : await response.json();
    if (response.ok) return answer as T;
    const problem = answer as Problem;
    throw new ApiError(problem.message ? problem : UNREACHABLE);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
}

/** What went wrong, for anything caught around `api`. */
export function problemOf(error: unknown): Problem {
  return error instanceof ApiError ? error.problem : UNREACHABLE;
}
