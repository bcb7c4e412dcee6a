// What a party loads once it finds that this device is a host's.
export { default as Controls } from './Controls.svelte';
export { default as Hosting } from './Hosting.svelte';
export { default as HostLobby } from './HostLobby.svelte';
export { default as NextMonth } from './NextMonth.svelte';
export { default as NextStep } from './NextStep.svelte';
