import { count } from '../../../lib/words';
import { people as here, revivePeople } from '../../../features/players/people.svelte';
import { listIn, type Part } from '../part';

/** The names and pictures of those who play on this device. Anyone who is here stays as she is. */
export const people: Part = {
  collect: () => (here.all.length ? here.all : undefined),

  check(found) {
    const brought = revivePeople(listIn(found));
    return ({ news }) => {
      const added = brought.filter(({ name }) => !here.all.some((it) => it.name === name));
      if (!added.length) return;
      here.all = [...here.all, ...added];
      news.push(`${count(added.length, 'player')} added.`);
    };
  },
};
