import { batch, computed, signal } from '@preact/signals';
import type { Picture, SavedRegions, Status, Subject, ToView } from '../../client/view/messages';
import { MAX_PIXELS } from '../../server/images/limits';
import { DEFAULT_OPTIONS } from '../../server/saliency/choices';
import type { Analysis, Size } from '../../server/saliency/types';
import { remember } from '../host';

/** What the extension has sent. */

interface Loaded extends Size, Omit<Picture, 'bytes'> {
  /** Absent if the browser cannot show it. */
  url?: string;
}

/** One image. Its size is the analysed one as soon as that is known. */
export interface Side extends Loaded {
  analysis?: Analysis;
}

export const subject = signal<Subject>();
export const options = signal(DEFAULT_OPTIONS);
export const status = signal<Status>({ state: 'working' });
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

let turn = Promise.resolve();

/** Changes apply in order, each once its pictures have loaded, so that a map never lies on another's picture. */
export function receive(change: ToView): void {
  if (change.subject) remember('subject', change.subject);
  turn = turn.then(async () => apply(change, change.pictures && (await Promise.all(change.pictures.map(load)))));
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

async function load({ bytes, ...picture }: Picture): Promise<Loaded> {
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
