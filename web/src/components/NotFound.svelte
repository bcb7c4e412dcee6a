<script lang="ts">
  import Notice from './Notice.svelte';
</script>

<Notice title="There is nothing here">
  <p>Check the link, or ask your host to send it again.</p>
</Notice>
