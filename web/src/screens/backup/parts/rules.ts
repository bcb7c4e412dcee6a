import type { RulesDraft } from '../../../lib/protocol';
import { same, savedRules } from '../../../features/rules/saved';
import { DAMAGED, type Part } from '../part';

/** Her house rules. Like any saved rules, they are checked whenever they are used. */
export const rules: Part = {
  collect: () => savedRules.read() ?? null,

  check(found) {
    if (typeof found !== 'object' || Array.isArray(found)) throw DAMAGED;
    const brought = found as RulesDraft | null;
    return ({ news, offers }) => {
      const own = savedRules.read();
      if (!brought || same(own, brought)) return;
      const accept = (): void => savedRules.write(brought);
      if (own) {
        offers.push({
          text: 'The backup has other house rules. You still have the ones that were here.',
          button: 'Use the backup’s rules instead',
          done: 'Your house rules are now the backup’s.',
          accept,
        });
      } else {
        accept();
        news.push('House rules added.');
      }
    };
  },
};
