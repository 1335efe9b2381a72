import { afterAll, afterEach, beforeAll } from 'vitest';
import { Editor, type EditorOptions } from './editor';

/** One editor for all the tests of a file, since it takes seconds to start. Each test begins with no tab open. */
export function useEditor(options: () => EditorOptions | Promise<EditorOptions>): Editor {
  const editor = new Editor();
  beforeAll(async () => editor.start(await options()), 300_000);
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') {
      await editor.page.screenshot({ path: `test-results/${task.name.replace(/\W+/g, '-')}.png` });
    }
    await editor.closeAll();
  });
  afterAll(() => editor.stop());
  return editor;
}
