<!-- @component The door on a host's own device, and its list on paper. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { bySurname, surnameFirst } from '../../lib/surnames';
  import { facts } from '../hosting/details';
  import { hostToken } from '../hosting/parties';
  import Paper from '../print/Paper.svelte';
  import Door from './Door.svelte';
  import { DoorPhone } from './door.svelte';
  import type { ToolProps } from './tool';

  const { connection, view }: ToolProps = $props();
  $effect(() => connection.follow('door'));
  const phone = untrack(() => new DoorPhone(connection, hostToken(connection)));
  let printing = $state(false);

  /** A list on paper is of use only if everyone on it has a table. */
  async function print(): Promise<void> {
    printing = view.room.phase !== 'lobby' || (await connection.act({ type: 'hold_seats' }));
  }
</script>

<Door {phone} {view} />
<button class="button quiet" onclick={print}>Print the list, by last name</button>

{#if printing}
  <Dialog title="The door list" onclose={() => (printing = false)}>
    <Paper pages={[[...(view.door ?? [])].sort(bySurname)]} flowing>
      {#snippet page(guests)}
        <h1>{view.party.occasion?.name || 'Bunco'}: the door</h1>
        <table>
          <thead>
            <tr>
              <th>Here</th>
              <th class="words">Name</th>
              <th>Table</th>
              <th>Paid</th>
              <th class="words">Notes</th>
            </tr>
          </thead>
          <tbody>
            {#each guests as { guest, name, here, table, payment } (guest)}
              <tr>
                <td>{here ? '✓' : ''}</td>
                <th class="words"><bdi>{surnameFirst(name)}</bdi></th>
                <td>{table === null ? '' : table + 1}</td>
                <td>{payment ? '✓' : ''}</td>
                <td class="words">
                  {facts({ ...phone.details[guest], table: undefined }).join(' · ')}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Paper>
  </Dialog>
{/if}
