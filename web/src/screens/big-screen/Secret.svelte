<!-- @component Stands in for the standings from the last round until the prizes are given. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
</script>

<section class="panel paper centred">
  <Icon name="trophy" size="5em" gold />
  <h2>Who won?</h2>
  <p>No peeking! The standings are back after the prizes.</p>
</section>

<style>
  section {
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }
</style>
