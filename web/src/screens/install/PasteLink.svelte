<!-- @component An installed app has no address bar, and an iPhone opens every link in Safari. -->
<script lang="ts">
  import Field from '../../components/Field.svelte';
  import { HAS_SERVER } from '../../lib/backend';
  import { router } from '../../lib/router.svelte';
  import { placeIn } from './link';

  /** Room for a whole invitation around the link. */
  const LONGEST = 2000;
  const home = new URL(HAS_SERVER ? '/' : './', location.href);

  let text = $state('');
  let error = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const place = placeIn(text, home, HAS_SERVER);
    if (place) router.go(place);
    else if (/https?:\/\//i.test(text))
      error = 'That link is for another website. Tap it where you found it instead.';
    else error = 'That doesn’t look like a link. Copy the whole link, and paste it here.';
  }
</script>

<form class="card stack" {onsubmit}>
  <Field
    label="Paste a Bunco link"
    hint="Press and hold the link in your message, and choose Copy."
    inputmode="url"
    autocapitalize="off"
    autocomplete="off"
    maxlength={LONGEST}
    {error}
    oninput={() => (error = '')}
    bind:value={text}
  />
  <button class="button primary">Open the link</button>
</form>
