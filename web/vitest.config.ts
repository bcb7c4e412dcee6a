import { defineConfig } from 'vitest/config';

// Separate from `vite.config.ts`, whose plugins these tests do not need.
export default defineConfig({ test: { include: ['tests/*.test.ts'] } });
