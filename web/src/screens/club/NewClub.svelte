<!-- @component Where a club begins: with a name, or from its file. -->
<script lang="ts">
  import Dice from '../../components/Dice.svelte';
  import Field from '../../components/Field.svelte';
  import Icon from '../../components/Icon.svelte';
  import { startingRules } from '../../features/hosting/starting-rules';
  import InstallOffer from '../../features/hosting/InstallOffer.svelte';
  import { savedRules } from '../../features/rules/saved';
  import { landHere } from '../../lib/announce';
  import { HAS_SERVER, problemOf } from '../../lib/backend';
  import { clubHome, type ClubHome } from '../../lib/backend/clubs';
  import { rememberClub } from '../../lib/clubs';
  import { randomToken } from '../../lib/keys';
  import { ROOT, router } from '../../lib/router.svelte';
  import { toast } from '../../lib/toast.svelte';

  /** Kept for another try, so that a lost answer makes no second club. */
  const token = randomToken();
  let name = $state('');
  let errors = $state<{ name?: string; file?: string }>({});
  let busy = $state(false);
  let picker: HTMLInputElement;

  async function open(
    from: keyof typeof errors,
    organizer: string,
    make: (home: ClubHome) => Promise<{ club: string }>,
  ): Promise<void> {
    if (busy) return;
    [busy, errors] = [true, {}];
    try {
      const { club } = await make(await clubHome());
      rememberClub({ club, name: from === 'name' ? name : 'Your club', organizer });
      router.go(`/club/${club}${HAS_SERVER ? `#${organizer}` : ''}`, { replace: true });
      if (from === 'file') toast('This is a copy. The original is still there, and separate.');
    } catch (error) {
      errors = { [from]: problemOf(error).message };
    }
    busy = false;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const rules = startingRules(savedRules.read());
    void open('name', token, (home) => home.create({ token, name, zone, rules }));
  }

  async function openFile(): Promise<void> {
    const [file, organizer] = [picker.files?.[0], randomToken()];
    if (file) await open('file', organizer, (home) => home.openFile(file, organizer));
    // Or the same file could not be chosen again.
    if (errors.file) picker.value = '';
  }
</script>

<svelte:head><title>Start a Bunco club</title></svelte:head>

<main class="page">
  <nav><a class="button quiet" href="{ROOT}/"><Icon name="back" />Home</a></nav>
  <header class="felt centred">
    <Dice faces={[4, 4, 4]} />
    <h1 {@attach landHere}>Start a club</h1>
    <p class="muted">Dates, hostesses, subs, standings and the cash box, all in one place.</p>
  </header>
  <InstallOffer />
  <form class="stack" {onsubmit}>
    <Field
      label="Club name"
      autocomplete="off"
      autocapitalize="words"
      error={errors.name}
      bind:value={name}
    />
    <button class="button primary big" aria-busy={busy}>Create the club</button>
  </form>
  <p class="muted centred">
    {HAS_SERVER
      ? 'Nobody needs an account. Each member gets a link of her own.'
      : 'It lives on this phone. You send the invitations and enter the replies.'}
  </p>
  <button class="button" aria-busy={busy} onclick={() => picker.click()}>Open a club file</button>
  <input type="file" hidden bind:this={picker} onchange={openFile} />
  {#if errors.file}<p class="error" role="alert">{errors.file}</p>{/if}
</main>

<style>
  main {
    --die: min(16vw, 68px);
  }

  h1,
  .big {
    margin: 6px 0;
  }
</style>
