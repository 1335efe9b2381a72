import { batch, computed, signal } from '@preact/signals';
import pLimit from 'p-limit';
import type { Analysis } from '../../common/attention/analysis';
import { MAX_PIXELS } from '../../common/base/image-files';
import type { Size } from '../../common/geometry/types';
import { DEFAULT_OPTIONS } from '../../common/models/options';
import type { SavedRegions, Subject, ToView, ViewImage, ViewStatus } from '../../common/protocol/view';
import { remember } from '../base/host';

/** What the extension has sent. */

interface Loaded extends Size, Omit<ViewImage, 'bytes'> {
  /** Absent if the browser cannot show it. */
  url?: string;
}

/** One image. Its size is the analysed one as soon as that is known. */
export interface Side extends Loaded {
  analysis?: Analysis;
}

export const subject = signal<Subject>();
export const options = signal(DEFAULT_OPTIONS);
export const status = signal<ViewStatus>({ state: 'working' });
export const savedRegions = signal<SavedRegions | null>(null);
const pictures = signal<Loaded[]>([]);
const analyses = signal<Analysis[]>([]);

const sides = computed(() =>
  pictures.value.map((picture, index): Side => {
    const analysis = analyses.value.at(index);
    const { width, height } = analysis ?? picture;
    return { ...picture, width, height, analysis };
  }),
);

/** The image, or the later of two. */
export const after = computed(() => sides.value.at(-1));
export const before = computed(() => sides.value.at(-2));

const inTurn = pLimit(1);

/** Changes apply in order, each once its pictures have loaded, so that a map never lies on another's picture. */
export function receive(change: ToView): void {
  if (change.subject) remember('subject', change.subject);
  void inTurn(async () => apply(change, change.pictures && (await Promise.all(change.pictures.map(load)))));
}

function apply(change: ToView, loaded: Loaded[] | undefined): void {
  if (loaded) for (const { url } of pictures.value) if (url) URL.revokeObjectURL(url);
  batch(() => {
    if (loaded) pictures.value = loaded;
    if (change.analyses) analyses.value = change.analyses;
    if (change.subject) subject.value = change.subject;
    if (change.options) options.value = change.options;
    if (change.status) status.value = change.status;
    if (change.regions !== undefined) savedRegions.value = change.regions;
  });
}

async function load({ bytes, ...picture }: ViewImage): Promise<Loaded> {
  // Browsers find every format from the content, except SVG.
  const type = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256))) ? 'image/svg+xml' : '';
  const url = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
  const image = new Image();
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve, src: url }));
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width > 0 && width * height <= MAX_PIXELS) return { ...picture, url, width, height };
  URL.revokeObjectURL(url);
  return { ...picture, width: 0, height: 0 };
}
