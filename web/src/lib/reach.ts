import type { ServerInfo } from './protocol';

/** Why a link from this server may not open for whoever gets it, or nothing if it will. */
export function linkWarning({ reach, only_tonight }: ServerInfo): string {
  if (only_tonight) return 'The link works only tonight, until Bunco closes.';
  if (reach === 'anyone') return '';
  return `The link opens only on this ${reach === 'this_network' ? 'Wi-Fi' : 'computer'}.`;
}
