<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { ROOT } from '../../lib/router.svelte';
  import Page from './Page.svelte';
  import { SECTIONS } from './topics';
</script>

<Page title="All about Bunco" lead="The rules take two minutes. The rest is here when you want it.">
  {#each SECTIONS as { heading, topics } (heading)}
    <h2>{heading}</h2>
    <ul class="card plain-list">
      {#each topics as { path, title, blurb } (path)}
        <li>
          <a href="{ROOT}{path}">
            <span class="grow"><b>{title}</b> <span class="muted">{blurb}</span></span>
            <Icon name="forward" />
          </a>
        </li>
      {/each}
    </ul>
  {/each}
</Page>

<style>
  ul {
    padding-block: 2px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    align-items: center;
    padding: 10px 0;
    line-height: 1.3;
    text-decoration: none;
  }

  b {
    display: block;
  }

  a:hover b {
    text-decoration: underline;
  }
</style>
