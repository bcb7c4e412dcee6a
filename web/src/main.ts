import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { unlockSoundOnTap } from './lib/sound';
import { toast } from './lib/toast.svelte';

addEventListener('vite:preloadError', () => toast('That did not load. Please reload the page.'));
unlockSoundOnTap();
mount(App, { target: document.getElementById('app') ?? document.body });
