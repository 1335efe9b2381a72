import type { Frame, Page } from 'playwright-core';
import { ignore, within } from '../base/waiting';
import { framesIn } from '../elements/locate';
import { sourceOf } from '../in-page/send';
import { TOOLS, type Controls } from './in-page/controls';

const KEY = 'saliency-lens';
/** A frame that hangs, as an advertisement may, must not hold up the page around it. */
const FRAME_MS = 2000;
/** A test's fake clock may have stopped a page's frames, and a frame that is out of view has none. */
const DRAW_MS = 500;

const installation = (isEarly: boolean) =>
  `void (globalThis[Symbol.for('${KEY}')] ??= ((tools) => tools.createControls(tools, ${isEarly}))(${sourceOf(TOOLS)}))`;

type Answer<Name extends keyof Controls> = Awaited<ReturnType<Controls[Name]>>;

/** A page and its frames, under the controls that bring them to a stand. */
export class Stage {
  private isFrozen = false;

  private constructor(
    readonly page: Page,
    /** What the viewport shows, at one pixel for each of its own. A draft is made faster, and is a larger file. */
    readonly screenshot: (isDraft?: boolean) => Promise<Buffer>,
  ) {}

  /** For a page of our own that has loaded nothing yet. Playwright's screenshot would wait for ever on a font that hangs. */
  static async open(page: Page): Promise<Stage> {
    const [session] = await Promise.all([page.context().newCDPSession(page), page.addInitScript(installation(true))]);
    return new Stage(page, async (optimizeForSpeed) =>
      Buffer.from((await session.send('Page.captureScreenshot', { optimizeForSpeed })).data, 'base64'),
    );
  }

  /** For a page that a test drives, in any browser. Its timers are left alone. */
  static borrow(page: Page): Stage {
    return new Stage(page, () => page.screenshot({ scale: 'css', caret: 'initial' }));
  }

  /** Calls one of the controls, by default in the page's own document. */
  async call<Name extends keyof Controls>(
    name: Name,
    argument?: Parameters<Controls[Name]>[0],
    frame = this.page.mainFrame(),
  ): Promise<Answer<Name>> {
    const call = `(async (controls) => controls && [await controls.${name}(${JSON.stringify(argument)})])(globalThis[Symbol.for('${KEY}')])`;
    const answer = await frame.evaluate<[Answer<Name>] | undefined>(call);
    if (answer) return answer[0];
    await frame.evaluate(installation(false));
    return this.call(name, argument, frame);
  }

  /** Calls it in every frame too. The page's own answer comes first. */
  async callAll<Name extends keyof Controls>(
    name: Name,
    argument?: Parameters<Controls[Name]>[0],
  ): Promise<Answer<Name>[]> {
    const descendants = (frame: Frame): Frame[] => framesIn(frame).flatMap((child) => [child, ...descendants(child)]);
    const inFrames = descendants(this.page.mainFrame()).map((frame) =>
      within(FRAME_MS, this.call(name, argument, frame).catch(ignore)),
    );
    const answers = await Promise.all([this.call(name, argument), ...inFrames]);
    return answers.filter((answer) => answer !== undefined) as Answer<Name>[];
  }

  async draw(): Promise<void> {
    await within(DRAW_MS, this.call('draw'));
  }

  /** From the next screenshot on, the page's scripts stay held. */
  freeze(): void {
    this.isFrozen = true;
  }

  /** Runs a task while the page's scripts wait, so that all that it reads is of one instant. */
  async whileHeld<T>(task: () => Promise<T>): Promise<T> {
    await this.callAll('hold');
    try {
      return await task();
    } finally {
      if (!this.isFrozen) await this.callAll('release').catch(ignore);
    }
  }
}
