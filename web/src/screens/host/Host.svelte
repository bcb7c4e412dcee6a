<!-- @component Where hosting begins: a new party, or one hosted here before. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import Dice from '../../components/Dice.svelte';
  import Icon from '../../components/Icon.svelte';
  import Switch from '../../components/Switch.svelte';
  import { landHere } from '../../lib/announce';
  import { HAS_SERVER, keepOffline } from '../../lib/backend';
  import { fields } from '../../lib/storage';
  import NextParty from '../../features/hosting/NextParty.svelte';
  import { hosted, hostOnDevice, hostParty } from '../../features/hosting/parties';
  import { startingRules } from '../../features/hosting/starting-rules';
  import PickRules, { chosenRules } from '../../features/rules/PickRules.svelte';
  import { habitsOf, savedRules } from '../../features/rules/saved';
  import { presetOf } from '../../features/rules/usual';
  import { ROOT, router } from '../../lib/router.svelte';
  import InstallOffer from '../../features/hosting/InstallOffer.svelte';

  keepOffline();

  // The last host's link. It leaves the address bar, and the history entry keeps it for a reload.
  const handed = router.secret ?? fields(history.state).handed;
  const planned = router.query.has('rules');
  router.rename(planned ? `${router.path}?${router.query}` : router.path, {
    ...fields(history.state),
    handed,
  });
  const [lastParty, token] = typeof handed === 'string' ? handed.split('.') : [];

  const parties = hosted.read();
  const saved = savedRules.read();
  let useSaved = $state(true);
  let picked = $state.raw(chosenRules());
  const rules = $derived.by(() => {
    const preset = planned && presetOf(picked);
    if (preset) return { preset, ...habitsOf(startingRules(saved)) };
    return useSaved ? saved : undefined;
  });
  const day = new Intl.DateTimeFormat('en', { weekday: 'long', month: 'long', day: 'numeric' });

  let opening = $state(false);
  let unreachable = $state(false);

  async function host(kind: 'online' | 'real_dice'): Promise<void> {
    if (opening) return;
    opening = true;
    await hostParty(kind, rules, () => (unreachable = true));
    opening = false;
  }
</script>

<main class="page">
  <nav><a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a></nav>
  <header class="felt centred">
    <Dice faces={[1, 2, 3]} />
    <h1 {@attach landHere}>Host a game night</h1>
    <p class="muted">We keep score, tell everyone where to sit and figure out the prizes.</p>
  </header>
  <InstallOffer />

  {#if lastParty && token}
    <section class="card stack">
      <h2>It’s your turn to host!</h2>
      <NextParty party={lastParty} {token} />
    </section>
    <h2>Or start from scratch</h2>
  {/if}
  {#if planned}<PickRules bind:rules={picked} />{/if}
  {#if HAS_SERVER}<button class="button primary big" onclick={() => host('online')}>
      Play on phones
    </button>
    <p class="muted centred">Send your friends a link, in one room or on a video call.</p>{/if}
  <button class={['button big', HAS_SERVER ? 'gold' : 'primary']} onclick={() => host('real_dice')}>
    Use real dice
  </button>
  <p class="muted centred">At card tables. One phone or laptop is enough.</p>
  {#if !HAS_SERVER}
    <p class="card">Guests’ phones cannot join a party here, so you keep the score on yours.</p>
  {/if}
  {#if saved && !planned}
    <div class="card">
      <Switch label="Use my house rules" hint="As you last saved them" bind:checked={useSaved} />
    </div>
  {/if}

  {#if parties.length > 0}
    <h2>Your parties</h2>
    <ul class="plain-list stack">
      {#each parties as { party, code, since, finished, waiting } (party)}
        <li>
          <a class="card" href="{ROOT}/party/{party}">
            <span class="grow">
              <b>{waiting ? 'Not started yet' : day.format(since)}</b>
              <span class="muted">
                {#if finished}Finished: see the results, or host it again
                {:else if code}Code {code}
                {:else}On this device{/if}
              </span>
            </span>
            <Icon name="forward" />
          </a>
        </li>
      {/each}
    </ul>
  {/if}
</main>

{#if opening}<p class="opening" role="status">Setting up your party…</p>{/if}

{#if unreachable}
  <Confirm
    title="Run tonight’s game on this device?"
    consequence="Bunco cannot be reached right now. You can still play with real dice, and keep the score here. Guests’ phones cannot join."
    yes="Yes, run it here"
    onyes={() => hostOnDevice(rules)}
    onclose={() => (unreachable = false)}
  />
{/if}

<style>
  main {
    --die: min(16vw, 68px);
  }

  h1 {
    margin: 6px 0;
  }

  .big,
  h2 {
    margin: 6px 0;
  }

  a.card {
    display: flex;
    align-items: center;
    text-decoration: none;
  }

  /* Only a slow answer shows it. */
  .opening {
    position: fixed;
    inset: 0 0 auto;
    padding: 8px;
    font-weight: 700;
    text-align: center;
    color: var(--plum);
    background: var(--gold);
    animation: appear 0s 0.5s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  b {
    display: block;
  }
</style>
