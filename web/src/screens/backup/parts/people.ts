import { count } from '../../../lib/words';
import { people as here, revivePeople } from '../../../features/players/people.svelte';
import { listIn, type Part } from '../part';

/** The names and pictures of those who play on this device. Anyone who is here stays as she is. */
export const people: Part = {
  collect: () => (here.all.length ? here.all : undefined),

  check(found) {
    const brought = revivePeople(listIn(found));
    return ({ news }) => {
      const merged = revivePeople([...here.all, ...brought]);
      const added = merged.length - here.all.length;
      if (!added) return;
      here.all = merged;
      news.push(`${count(added, 'player')} added.`);
    };
  },
};
