import { render, type ComponentChildren } from 'preact';
import type { Size } from '../../common/geometry/types';
import { reduce } from '../base/pictures';
import { clamp } from '../logic/geometry';
import { Boxes, type Shown } from '../marks/boxes';
import { filterOf, paintHeat } from '../marks/heat';
import { Drawing, Marks } from '../marks/marks';
import { INK, labelOf, Tag } from '../marks/tag';
import { content, layout } from '../state/camera';
import { everyPane, opacityOf, panes, type Pane } from '../state/panes';
import { gridHeightOf } from '../state/pointer';
import { split } from '../state/split';

/** The greatest canvas that Chromium makes. Anything larger is reduced to fit. */
const MOST = { side: 65_535, pixels: 2 ** 28 };
/** Marks have the size that they would have on a picture shown with a long side in this range, in CSS pixels. */
const SHOWN_SIDE = [256, 1000] as const;
/** Between panes, in those CSS pixels. */
const GAP = 12;

type Context = OffscreenCanvasRenderingContext2D;

/** Draws what the stage shows, whole and with each picture at the size of the image. */
export async function drawView(): Promise<Blob> {
  await Promise.all(everyPane.value.map(({ side }) => reduce(side)));
  const { width, height } = content.value;
  const longSide = Math.max(width, panes.value[0].side.analysis!.screens[0].height);
  const shownWidth = (width * clamp(longSide, ...SHOWN_SIDE)) / longSide;
  const gap = Math.round((GAP * width) / shownWidth);
  const { columns } = layout.value;
  const rows = Math.ceil(panes.value.length / columns);
  const whole = { width: columns * (width + gap) - gap, height: rows * (Math.round(height) + gap) - gap };
  const reduction = Math.min(1, MOST.side / Math.max(whole.width, whole.height), Math.sqrt(MOST.pixels / whole.width / whole.height));
  const canvas = new OffscreenCanvas(Math.floor(whole.width * reduction), Math.floor(whole.height * reduction));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';

  const drawings = await Promise.all(panes.value.map((pane) => prepare(pane, shownWidth)));
  for (const [index, draw] of drawings.entries()) {
    context.setTransform(reduction, 0, 0, reduction, 0, 0);
    context.translate((index % columns) * (width + gap), Math.floor(index / columns) * (Math.round(height) + gap));
    draw(context);
  }
  return canvas.convertToBlob();
}

/** Reads the view's state at once, so that a change while the marks load cannot mix two states in one picture. */
async function prepare(pane: Pane, shownWidth: number): Promise<(context: Context) => void> {
  const size = content.value;
  const shownOf = (pane: Pane) => ({ pane, factor: shownWidth / pane.side.width });
  const edge = split.value * size.width;
  const top = (
    <>
      <Boxes {...shownOf(pane)} />
      <Captions {...shownOf(pane)} />
    </>
  );
  const [drawAfter, drawBefore, marks] = await Promise.all([
    prepareSheet(shownOf(pane), size),
    pane.earlier && prepareSheet(shownOf(pane.earlier), size),
    imageOf(top, size, shownWidth),
  ]);
  return (context) => {
    drawAfter(context);
    if (drawBefore) {
      context.save();
      context.beginPath();
      context.rect(0, 0, edge, size.height);
      context.clip();
      context.clearRect(0, 0, edge, size.height);
      drawBefore(context);
      context.restore();
    }
    context.drawImage(marks, 0, 0);
  };
}

async function prepareSheet(shown: Shown, size: Size): Promise<(context: Context) => void> {
  const { side, grid, look } = shown.pane;
  const { width } = size;
  const [height, gridHeight] = [side.height, gridHeightOf(shown.pane)].map((length) => (length * width) / side.width);
  const opacity = opacityOf(shown.pane);
  const marks = await imageOf(<Marks {...shown} />, size, shown.factor * side.width);
  return (context) => {
    context.fillStyle = side.analysis!.background;
    context.filter = filterOf(look);
    context.fillRect(0, 0, width, height);
    if (side.image) context.drawImage(side.image, 0, 0, width, height);
    context.filter = 'none';
    context.globalAlpha = opacity;
    context.drawImage(paintHeat(document.createElement('canvas'), grid!, look), 0, 0, width, gridHeight);
    context.globalAlpha = 1;
    context.drawImage(marks, 0, 0);
  };
}

/** A file has no bar above its pictures, so their captions lie in their corners. */
function Captions({ pane: { caption, earlier, side }, factor }: Shown) {
  const size = { width: side.width * factor, height: side.height * factor };
  const tag = (text: string, x: number) => <Tag {...labelOf(text, { x, y: 4, width: 0, height: 0 }, { ...size, width: size.width - 5 })} />;
  if (!earlier) return caption ? tag(caption, 7) : null;
  const divider = `M${split.value * size.width} 0V${size.height}`;
  return (
    <>
      <path d={divider} stroke={INK} stroke-width={3} stroke-opacity={0.5} />
      <path d={divider} stroke="#fff" stroke-width={1.5} />
      {tag(earlier.caption, 7)}
      {tag(caption, size.width)}
    </>
  );
}

async function imageOf(marks: ComponentChildren, { width, height }: Size, shownWidth: number): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  const viewBox = `0 0 ${shownWidth} ${(height * shownWidth) / width}`;
  render(<Drawing {...{ width, height, viewBox }}>{marks}</Drawing>, holder);
  // A page's text may hold characters that XML forbids.
  const svg = new XMLSerializer().serializeToString(holder.firstChild!).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
  render(null, holder);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
