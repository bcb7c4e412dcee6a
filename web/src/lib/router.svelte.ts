import { HAS_SERVER } from './backend/home';
import { fields } from './storage';

/** Goes before the path of each of our pages. A file host has only one page, so there it is `#`. */
export const ROOT = HAS_SERVER ? '' : '#';

/** The path, query and fragment of the page that `url` names. */
function placeOf(url: Location | HTMLAnchorElement): URL {
  return new URL(HAS_SERVER ? url.href : url.origin + url.hash.replace(/^#?\/?/, '/'));
}

/** What the router keeps in a history entry, beside whatever others do. */
interface Entry {
  /** Shared by a page's entry and those of the sheets opened over it. */
  page?: number;
  /** How many sheets were open. */
  depth?: number;
  /** The files that this entry has been reloaded for. */
  missed?: string[];
  /** How far down the page she had scrolled when she left it. */
  top?: number;
}

/** By then a screen has all its parts. */
const SETTLING_MS = 3000;

const entry = (): Entry => fields(history.state);

class Router {
  path = $state(placeOf(location).pathname);
  /** Changes whenever the screen should start afresh. */
  visit = $state(0);

  /** How to close each open sheet, from the bottom up. */
  #sheets: (() => void)[] = [];
  #here = entry();
  /** Where each page went that was replaced from under a sheet, out of `replaceState`'s reach. */
  #replaced: Record<number, string> = {};

  /** Likewise, where she had scrolled to on each page that she left from under a sheet's entry. */
  #tops: Record<number, number> = {};

  get query(): URLSearchParams {
    return placeOf(location).searchParams;
  }

  /** A link's secret, which follows `#` so that it is never sent to a server. */
  get secret(): string | undefined {
    return placeOf(location).hash.slice(1) || undefined;
  }

  /** Changes the address bar and nothing else. With no `url`, it drops the query and the secret. */
  rename(url = this.path, state: unknown = history.state): void {
    history.replaceState(state, '', ROOT + url);
  }

  /** Opens one of our own pages. With `replace`, Back skips the current one. */
  go(url: string, { replace = false } = {}): void {
    const { page, depth } = entry();
    if (replace && page && depth) this.#replaced[page] = url;
    if (page) this.#tops[page] = scrollY;
    history.replaceState({ ...entry(), top: scrollY }, '');
    history[replace || depth ? 'replaceState' : 'pushState'](null, '', ROOT + url);
    this.#sync();
    scrollTo(0, 0);
  }

  /**
   * Has Back call `close` and stay on the page, until the result is called.
   *
   * A sheet closed some other way leaves its entry, for the next sheet to use or Back to skip.
   * Going back at that moment would race with whatever the same tap opens.
   */
  closeOnBack(close: () => void): () => void {
    const { page = Math.random(), depth = 0 } = entry();
    if (this.#sheets.push(close) > depth) {
      history.replaceState({ ...entry(), page }, '');
      history.pushState({ ...entry(), depth: depth + 1 }, '');
    }
    this.#here = entry();
    return () => (this.#sheets = this.#sheets.filter((sheet) => sheet !== close));
  }

  /** The browser went Back or Forward. */
  moved(): void {
    const { page, depth = 0 } = entry();
    const { page: left, depth: from = 0 } = this.#here;
    const successor = page && this.#replaced[page];
    if (successor) {
      history.replaceState(null, '', ROOT + successor);
      this.#sync();
      return history.back();
    }
    if (!page || page !== left) {
      this.#sync();
      const top = this.#tops[page ?? 0] ?? entry().top;
      return top === undefined ? undefined : this.#scrollBack(top);
    }
    this.#here = entry();
    if (depth > from || from === 0) return;
    const closing = this.#sheets.slice(Math.min(depth, from - 1)).reverse();
    for (const close of closing) close();
    if (closing.length === 0) history.back();
  }

  /** Reloads for a file that cannot be had otherwise, but only once, in case that does not help. */
  reloadOnceFor(file: string): void {
    const { missed = [] } = entry();
    if (missed.includes(file)) return;
    history.replaceState({ ...entry(), missed: [...missed, file] }, '');
    location.reload();
  }

  /** The browser tries this too early, before the screen has loaded and grown tall enough. */
  #scrollBack(top: number): void {
    const { visit } = this;
    const growth = new ResizeObserver(() => visit === this.visit && scrollTo(0, top));
    const stop = (): void => growth.disconnect();
    growth.observe(document.body);
    setTimeout(stop, SETTLING_MS);
    for (const type of ['pointerdown', 'wheel', 'keydown'])
      addEventListener(type, stop, { once: true });
  }

  #sync(): void {
    // A screen with a title of its own sets it as it appears.
    document.title = 'Bunco';
    this.#here = entry();
    this.path = placeOf(location).pathname;
    this.visit += 1;
  }
}

export const router = new Router();

/** Follows a plain click on a link to one of our own pages without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target) return;
  if (link.origin !== location.origin || link.hasAttribute('download')) return;
  if (!HAS_SERVER && link.pathname !== location.pathname) return;
  event.preventDefault();
  const { pathname, search, hash } = placeOf(link);
  router.go(pathname + search + hash);
}
