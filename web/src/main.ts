import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { unlockSoundOnTap } from './lib/sound';
import { guardTaps } from './lib/taps';

unlockSoundOnTap();
guardTaps();
mount(App, { target: document.getElementById('app') ?? document.body });
