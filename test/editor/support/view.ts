import { expect } from '@playwright/test';
import type { FrameLocator, Page } from 'playwright-core';
import { CHOICES } from '../../../common/models/catalog';

/** A saliency view, as a user sees it. */
export class View {
  constructor(
    readonly frame: FrameLocator | Page,
    protected readonly page: Page,
  ) {}

  get stage() {
    return this.frame.getByRole('application', { name: 'Saliency map' });
  }

  get picture() {
    return this.frame.locator('[data-pane=main] .picture');
  }

  get card() {
    return this.frame.getByRole('tooltip');
  }

  get alert() {
    return this.frame.getByRole('alert');
  }

  /** The line under the picture, with the model and the size. */
  get summary() {
    return this.frame.getByRole('status');
  }

  get captions() {
    return this.frame.locator('.caption');
  }

  button(name: string | RegExp) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  rows(list: 'Hotspots' | 'Regions' | 'Elements' | 'Changes') {
    return this.frame.getByRole('list', { name: list }).locator('.row');
  }

  get pins() {
    return this.picture.getByRole('img', { name: /^Hotspot / });
  }

  /** The pin of a hotspot, where 1 is A. */
  marker(rank: number) {
    return this.picture.getByRole('img', { name: `Hotspot ${String.fromCharCode(64 + rank)},` }).last();
  }

  get model() {
    return this.button(/^Model, /);
  }

  /** Picks a view, a model or another radio button. */
  async choose(name: string): Promise<void> {
    const isModel = Object.values(CHOICES).some(({ label }) => label === name);
    if (isModel) await this.model.click();
    await this.frame.getByRole('radio', { name, exact: true }).check();
    if (isModel) await this.model.click();
  }

  async select(field: string, label: string): Promise<void> {
    await this.frame.getByRole('combobox', { name: field }).selectOption({ label });
  }

  /** Waits for a finished map, and for the lists that follow it. */
  async done(): Promise<this> {
    await expect(this.frame.locator('[data-state=done] [data-pane=main] .picture canvas')).toBeVisible({
      timeout: 100_000,
    });
    await expect(this.frame.locator('aside:empty')).toHaveCount(0, { timeout: 30_000 });
    return this;
  }

  /** Where the first hotspot's pin points, in shares of the picture. */
  async peak(): Promise<{ u: number; v: number }> {
    const [u, v] = (await this.marker(1).getAttribute('data-peak'))!.split(',').map(Number);
    return { u, v };
  }

  /** The picture's red, green and blue at a point given in shares of it. */
  colourAt(u: number, v: number): Promise<number[]> {
    return this.picture.locator('img').evaluate(
      (image: HTMLImageElement, [x, y]) => {
        const context = new OffscreenCanvas(100, 100).getContext('2d')!;
        context.drawImage(image, 0, 0, 100, 100);
        return [...context.getImageData(x, y, 1, 1).data.subarray(0, 3)];
      },
      [100 * u, 100 * v],
    );
  }

  /** The picture on the clipboard. */
  async copied(): Promise<Buffer> {
    const bytes = await this.page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return new Uint8Array(await (await item.getType('image/png')).arrayBuffer());
    });
    return Buffer.from(bytes);
  }

  /** Moves the mouse to a point given in shares of the picture. */
  async pointAt(u: number, v: number, steps = 1) {
    const { x, y, width, height } = (await this.picture.boundingBox())!;
    const point = { x: x + u * width, y: y + v * height };
    await this.page.mouse.move(point.x, point.y, { steps });
    return point;
  }

  async drag(from: [u: number, v: number], to: [u: number, v: number]): Promise<void> {
    await this.pointAt(...from);
    await this.page.mouse.down();
    await this.pointAt(...to, 3);
    await this.page.mouse.up();
  }
}
