import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { prepareToInstall } from './lib/install.svelte';
import { stored } from './lib/storage';
import { unlockSoundOnTap } from './lib/sound';
import { guardTaps } from './lib/taps';

unlockSoundOnTap();
guardTaps();
prepareToInstall();
mount(App, { target: document.getElementById('app') ?? document.body });

if (stored('looks', Boolean).read()) {
  void import('./features/record/looks').then((it) => it.wearLooks());
}

// Only a browser that has had a game on the device can have lost the keys to one.
(async () => {
  const isUsed = (await indexedDB.databases()).some(({ name }) => name === 'bunco');
  if (isUsed) await (await import('./lib/recover-keys')).recoverKeys();
})().catch(() => {});
