import { stored } from '../../lib/storage';

/** Whether this browser has “No small change” on: the first release's switch, before `round_to`. */
export const noSmallChange = stored('rounded', (found) => found === true);
