import { expect, it } from 'vitest';
import { testsThatUse } from '../../scripts/test-files';

it('knows which tests cannot run without each optional tool', () => {
  expect(testsThatUse('browser')).toEqual(
    expect.arrayContaining(['test/daemon/faults.test.ts', 'test/cli/library.test.ts']),
  );
  expect(testsThatUse('browser')).not.toContain('test/metrics/metrics.test.ts');
  expect(testsThatUse('tensorflow')).toEqual(
    expect.arrayContaining(['test/daemon/requests.test.ts', 'test/training/training.test.ts']),
  );
  expect(testsThatUse('editor')).toContain('test/editor/first-run.test.ts');
});
