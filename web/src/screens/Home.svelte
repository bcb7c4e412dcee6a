<script lang="ts">
  import Dice from '../components/Dice.svelte';
</script>

<main class="page">
  <div class="felt centred" style:--die="80px">
    <Dice faces={[6, 6, 6]} hits={[true, true, true]} />
    <h1>Bunco!</h1>
  </div>
</main>
