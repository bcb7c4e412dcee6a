<script lang="ts">
  import { backend, HAS_SERVER, problemOf } from '../../lib/backend';
  import { router } from '../../lib/router.svelte';

  let typed = $state('');
  let error = $state('');

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const letters = typed.replace(/[^a-z\d]/gi, '');
    error = letters ? '' : 'Type the code from your host, or from your table’s sign.';
    if (error) return;
    try {
      const { party, code, table } = await backend.findCode(letters);
      router.go(table ? `/table/${party}#${table.token}` : `/${code}`);
    } catch (problem) {
      error = problemOf(problem).message;
    }
  }
</script>

{#if HAS_SERVER}
  <form class="card" onsubmit={join}>
    <label class="display" for="code">Join a party<span class="unseen">: its code</span></label>
    <div class="row">
      <input
        id="code"
        class={['input display', { long: typed.length > 6 }]}
        placeholder="CODE"
        maxlength="20"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={Boolean(error)}
        bind:value={typed}
        oninput={() => (error = '')}
      />
      <button class="button">Join</button>
    </div>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
  </form>
{:else}
  <p class="muted centred">Invited to a party? Just open the link from your host.</p>
{/if}

<style>
  form {
    width: 100%;
  }

  label {
    font-size: 1.2rem;
  }

  .row,
  .error {
    margin-top: 8px;
  }

  input {
    flex: 1 1 5em;
    width: 0;
    font-size: 1.3rem;
    letter-spacing: 0.18em;
    text-align: center;
    text-transform: uppercase;
  }

  /* A table's code. */
  .long {
    padding-inline: 4px;
    font-size: 1rem;
    letter-spacing: 0;
  }
</style>
