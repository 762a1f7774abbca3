import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/test/**/*.test.js', 'test/**/*.test.js'],
    exclude: ['**/node_modules/**', '**/.scratch/**'],
    testTimeout: 60_000,
  },
});
