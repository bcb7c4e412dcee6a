import { server } from './server';
import type { Backend } from './types';

export { problemOf, type Channel, type PlanQuestion } from './types';

export const backend: Backend = server;
