import { HAS_SERVER, keepOffline } from './backend';

/** Long enough for a first roll on a slow connection. */
const SITE_WAIT_MS = 8000;

/** Chrome's offer to install, which can be used once. Safari makes none. */
type Offer = Event & { prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }> };

/** Whether this page was opened from the home screen. */
export const IS_INSTALLED = matchMedia('(display-mode: standalone)').matches;

export const install = $state<{ offer?: Offer }>({});

export function prepareToInstall(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    // Or Chrome would put its own banner over a guest's game.
    offer.preventDefault();
    install.offer = offer as Offer;
  });
  if (IS_INSTALLED) keepOffline();
  else if (!HAS_SERVER) setTimeout(keepOffline, SITE_WAIT_MS);
}
