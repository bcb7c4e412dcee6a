class Router {
  path = $state(location.pathname);
  /** Changes whenever the screen should start afresh. */
  visit = $state(0);

  /** Opens one of our own pages. With `replace`, Back skips the current one. */
  go(url: string, { replace = false } = {}): void {
    history[replace ? 'replaceState' : 'pushState'](null, '', url);
    this.sync();
    scrollTo(0, 0);
  }

  sync(): void {
    this.path = location.pathname;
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
  event.preventDefault();
  router.go(link.href);
}
