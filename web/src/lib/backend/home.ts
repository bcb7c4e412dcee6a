/** False on the static site, where every game lives on the device. */
export const HAS_SERVER = !document.querySelector('meta[name="bunco-home"][content="device"]');

/** Whether this party, or its results, are stored in this browser. No server's id starts with d. */
export function isOnDevice(id: string): boolean {
  return /^d[\da-f]{15}$/.test(id);
}
