import { batch, computed, signal } from '@preact/signals';
import type { Analysis } from '../../common/attention/analysis';
import { DEFAULT_OPTIONS } from '../../common/models/options';
import type { PageRequest } from '../../common/pages/types';
import type { SavedRegions, Subject, Suggesting, ToView, ViewImage, ViewStatus } from '../../common/protocol/view';
import { remember, send } from '../base/host';
import { decode, release, type Decoded } from '../base/pictures';

/** What the extension has sent. */

type Loaded = Decoded & Omit<ViewImage, 'bytes'>;

/** One image. Its size is the analysed one as soon as that is known. */
export interface Side extends Loaded {
  analysis?: Analysis;
}

export const subject = signal<Subject>();
export const options = signal(DEFAULT_OPTIONS);
export const status = signal<ViewStatus>({ state: 'working' });
export const savedRegions = signal<SavedRegions | null>(null);
export const pinned = signal(false);
export const signedIn = signal(false);
export const suggesting = signal<Suggesting | null>(null);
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

export const pageRequest = computed(() => (subject.value?.kind === 'page' ? subject.value.request : undefined));

export function captureWith(change: Partial<PageRequest>): void {
  send({ type: 'capture', request: { ...pageRequest.value!, ...change } });
}

/** The suggestion that the picture after shows. */
export const previewed = computed(() => {
  const now = suggesting.value;
  return now?.state === 'done' && now.previewed !== undefined ? now.result.suggestions[now.previewed] : undefined;
});

/** A change applies once its pictures have loaded, so that a map never lies on another's picture. */
export async function receive(change: ToView): Promise<void> {
  if (change.subject) remember('subject', change.subject);
  const load = async ({ bytes, ...picture }: ViewImage) => ({ ...picture, ...(await decode(bytes)) });
  const loaded = change.pictures && (await Promise.all(change.pictures.map(load)));
  if (loaded) pictures.value.forEach(release);
  batch(() => {
    if (loaded) pictures.value = loaded;
    if (change.analyses) analyses.value = change.analyses;
    if (change.subject) subject.value = change.subject;
    if (change.options) options.value = change.options;
    if (change.status) status.value = change.status;
    if (change.regions !== undefined) savedRegions.value = change.regions;
    if (change.pinned !== undefined) pinned.value = change.pinned;
    if (change.signedIn !== undefined) signedIn.value = change.signedIn;
    if (change.suggesting !== undefined) suggesting.value = change.suggesting;
  });
}
