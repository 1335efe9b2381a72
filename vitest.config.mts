import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/apps/**'],
    // Each file drives real networks, browsers or editors, which use every core by themselves.
    fileParallelism: false,
    // A real editor now and then loses a click or a key on a busy machine. The report marks each test that was tried again.
    retry: process.env.CI ? 1 : 0,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    env: { ORT_DISABLE_TELEMETRY: '1' },
  },
});
