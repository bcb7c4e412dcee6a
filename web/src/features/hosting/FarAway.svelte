<!-- @component Borrows an address on the internet for the night, or gives it back. -->
<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { ServerAddress } from '../../lib/address.svelte';
  import { backend, problemOf } from '../../lib/backend';
  import type { Laptop, Problem } from '../../lib/protocol';

  const { address, laptop }: { address: ServerAddress; laptop: Laptop } = $props();
  const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases/latest';
  let open = $state<'start' | 'stop'>();
  let busy = $state(false);
  let problem = $state.raw<Problem>();
  const close = (): undefined => (open = problem = undefined);

  async function start(): Promise<void> {
    if (busy) return;
    [busy, problem] = [true, undefined];
    try {
      address.info = await backend.openTunnel();
      close();
    } catch (error) {
      problem = problemOf(error);
    }
    busy = false;
  }

  function stop(): void {
    close();
    void address.change(() => backend.closeTunnel());
  }
</script>

{#if address.info?.only_tonight}
  <button class="button quiet" onclick={() => (open = 'stop')}>Take it off the internet</button>
{:else}
  <button class="button" onclick={() => (open = 'start')}>Invite friends far away</button>
{/if}

{#if open === 'start'}
  <Dialog title="Friends far away" onclose={close}>
    <p>
      A company called Cloudflare can lend this computer a web address, free and with no sign-up.
      The game then passes through Cloudflare, under its terms, and it does not promise to work.
    </p>
    <p>
      <b>The address lasts only until Bunco closes.</b> Until then, anyone who has it can start a game
      on this computer.
    </p>
    {#if problem}<p class="error" role="alert">{problem.message}</p>{/if}
    {#if problem?.code === 'no_cloudflared'}
      <ol>
        <li>
          Open <a href={DOWNLOADS} target="_blank" rel="noreferrer">its download page</a>.
        </li>
        <li>
          {#if laptop.system === 'windows'}
            Download the file that ends in <b>windows-amd64.exe</b>, and rename it
            <b>cloudflared</b>.
          {:else if laptop.system === 'macos'}
            Download the file that ends in <b>darwin-arm64.tgz</b> (on a Mac from before 2021,
            <b>darwin-amd64.tgz</b>), and double-click it to unpack <b>cloudflared</b>.
          {:else}
            Download the file for your Linux, name it <b>cloudflared</b>, and let it run as a
            program.
          {/if}
        </li>
        <li>Put it in the same folder as Bunco, and press the button again.</li>
      </ol>
    {/if}
    <button class="button primary" aria-busy={busy} onclick={start}>
      {busy ? 'Asking Cloudflare…' : 'Get an address for tonight'}
    </button>
  </Dialog>
{:else if open === 'stop'}
  <Confirm
    title="Take it off the internet?"
    consequence="Everyone who came by tonight’s link is cut off, and that link never works again."
    yes="Yes, take it off"
    onyes={stop}
    onclose={close}
  />
{/if}
