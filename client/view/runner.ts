import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Analysis, Progress } from '../../common/attention/analysis';
import type { Options } from '../../common/models/options';
import type { ToView, ViewImage, ViewStatus } from '../../common/protocol/view';
import type { Daemon } from '../daemon/daemon';
import type { Feed, Input } from '../feeds/feed';
import { failureOf } from '../workspace/failures';

export interface Result {
  /** Every picture of the view. The last is the one analysed here. */
  inputs: Input[];
  analysis: Analysis;
}

/** Loads a view's images and has them analysed. Only the newest run may change what the view shows. */
export class Runner {
  private cancellation?: vscode.CancellationTokenSource;
  private running?: Promise<Result | undefined>;
  private shown: ViewImage[] = [];
  private hasMap = false;
  private readonly redrawn = new WeakMap<ViewImage, ViewImage>();

  constructor(
    private readonly daemon: Daemon,
    private readonly log: vscode.LogOutputChannel,
    private readonly update: (change: ToView) => void,
  ) {}

  /** No map shows before `ready` resolves. */
  start(feed: Feed, options: Options, ready?: Promise<void>): void {
    this.cancel();
    this.cancellation = new vscode.CancellationTokenSource();
    this.running = this.run(feed, options, this.cancellation.token, ready);
  }

  cancel(): void {
    this.cancellation?.cancel();
  }

  /** Waits for the newest run, even if that starts meanwhile. */
  async finished(): Promise<Result | undefined> {
    const { running } = this;
    const result = await running;
    return running === this.running ? result : this.finished();
  }

  private async run(
    feed: Feed,
    chosen: Options,
    token: vscode.CancellationToken,
    ready?: Promise<void>,
  ): Promise<Result | undefined> {
    let inputs: Input[] = [];
    const show = (analyses: Analysis[], status: ViewStatus) => {
      if (!token.isCancellationRequested) this.show(inputs, analyses, status);
    };
    const onProgress = (progress?: Progress) => {
      if (!token.isCancellationRequested) this.update({ status: { state: 'working', progress } });
    };
    try {
      onProgress();
      // A capture takes long enough for the model to load meanwhile.
      if (feed.expire) this.daemon.warm(chosen);
      [inputs] = await Promise.all([feed.load(token), ready]);
      if (!inputs.length) return void show([], { state: 'empty' });
      // A picture with a map stays until the next one has its own, so that nothing flickers or mismatches.
      if (!this.hasMap) show([], { state: 'working' });

      const { source, picture } = inputs[inputs.length - 1];
      // A page's screenful is its viewport, whatever the setting says.
      const options = picture.capture ? { ...chosen, screenHeight: undefined } : chosen;
      const onFirstScreen = (analysis: Analysis) => show([analysis], { state: 'working' });
      const analyses =
        inputs.length === 1
          ? [await this.daemon.analyze(source, options, { token, onProgress, onFirstScreen })]
          : await this.daemon.compare(inputs[0].source, source, options, { token, onProgress });

      for (const [index, input] of inputs.entries()) {
        if (isPlain(analyses[index], input.picture) || this.redrawn.has(input.picture)) continue;
        const bytes = await this.daemon.render(input.source, { rendering: 'picture' }, token);
        this.redrawn.set(input.picture, { label: input.picture.label, bytes });
      }
      show(analyses, { state: 'done' });
      const analysis = analyses[analyses.length - 1];
      this.log.info(`${picture.label}: ${analysis.model} on the ${analysis.device} in ${Math.round(analysis.ms)} ms`);
      return { inputs, analysis };
    } catch (error) {
      const failure = await failureOf(error, chosen);
      if (!token.isCancellationRequested) this.log.error(failure.message);
      show([], failure);
    }
  }

  private show(inputs: Input[], analyses: Analysis[], status: ViewStatus): void {
    const pictures = inputs.map(({ picture }) => this.redrawn.get(picture) ?? picture);
    // Pictures are large, so they are sent only when they change.
    this.update({ analyses, status, ...(!isDeepStrictEqual(pictures, this.shown) && { pictures }) });
    this.shown = pictures;
    this.hasMap = analyses.length > 0;
  }
}

/**
 * Whether a browser is sure to show what the daemon analysed. It cannot show a TIFF, ignores a WebP's orientation,
 * plays animations, and has its own ideas of an SVG's size and of which image in an icon to take.
 */
function isPlain({ format, noteKinds }: Analysis, { bytes }: ViewImage): boolean {
  if (noteKinds.includes('animation')) return false;
  if (format === 'webp') return !Buffer.from(bytes.buffer).includes('EXIF');
  return ['png', 'jpeg', 'gif', 'avif'].includes(format);
}
