// What a party loads once it finds that this device is a host's.
export { default as Controls } from '../../../features/hosting/Controls.svelte';
export { default as Hosting } from '../../../features/hosting/Hosting.svelte';
export { default as HostLobby } from '../../../features/hosting/HostLobby.svelte';
export { default as NextMonth } from '../../../features/hosting/NextMonth.svelte';
export { default as OwnSeat } from '../../../features/hosting/OwnSeat.svelte';
export { default as NextStep } from './NextStep.svelte';
export { default as OpenTools } from '../../../features/fundraiser/OpenTools.svelte';

export const loadTools = (): Promise<typeof import('../../../features/fundraiser/Tools.svelte')> =>
  import('../../../features/fundraiser/Tools.svelte');
