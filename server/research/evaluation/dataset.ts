import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { SaliencyError } from '../../../common/base/errors';
import type { Viewing } from '../../../common/models/catalog';
import { groupBy } from '../../../common/base/maps';
import { unreadable } from '../../base/files';
import { openPicture } from '../../images/picture';
import type { Gaze, Point, Scanpaths } from '../metrics/fixations';
import { parseFixations, type FixationRow } from './fixations-csv';
import { indexFolder } from './folder';

export interface Fixation extends Point {
  viewer: string;
  /** Its place among this viewer's fixations on the image, from 0. */
  order: number;
}

/** An image with at least one fixation. Its size is that of the upright picture. */
export interface Stimulus extends Gaze {
  /** Its path below `images/`. */
  name: string;
  path: string;
  fixations: Fixation[];
}

export interface Dataset {
  /** The folder's name. */
  name: string;
  /** Of the ground-truth density's Gaussian, as a share of an image's long side. */
  sigma: number;
  viewing: Viewing;
  /** Sorted by name. */
  images: Stimulus[];
  /** Sentences on what was left out. */
  notes: string[];
}

/** One degree of visual angle in each public dataset's own set-up, as a share of the long side. */
const PUBLISHED_SIGMAS = { mit1003: 0.034, osie: 0.03, fiwi: 0.0235, ueyes: 0.027 };
const USUAL_SIGMA = 0.03;
const GLANCE_FIXATIONS = 3;

/** Reads a folder that holds `images/` and `fixations.csv`. Only the images' headers are decoded. */
export async function readDataset(folder: string, sigma?: number): Promise<Dataset> {
  const file = join(folder, 'fixations.csv');
  const fail = (message: string) => new SaliencyError('input', `${file}: ${message}`);
  const rows = parseFixations(await readFile(file).catch(unreadable(file)), file);
  const files = await indexFolder(join(folder, 'images'));

  const rowsByImage = groupBy(rows, ({ image, row }) => {
    const name = files.find(image);
    if (!name) throw fail(`row ${row} names the image ${JSON.stringify(image)}, which is not in ${files.folder}`);
    return name;
  });
  for (const [name, own] of rowsByImage) {
    const folderOf = ({ image }: FixationRow) =>
      image
        .replace(/[^\\/]*$/, '')
        .replaceAll('\\', '/')
        .toLowerCase();
    const [first, ...rest] = own.filter(folderOf);
    const other = rest.find((row) => folderOf(row) !== folderOf(first));
    if (other)
      throw fail(
        `row ${other.row}: "${first.image}" and "${other.image}" are in two folders, but both fit only ${name}`,
      );
  }
  if (rows.length === 0) throw fail('has no fixations');
  if (rows.every(({ x, y }) => !(x > 1.5 || y > 1.5))) throw fail('x and y must be in pixels, but none is above 1.5');

  const images: Stimulus[] = [];
  for (const [name, own] of [...rowsByImage].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const path = join(files.folder, name);
    const { width, height } = await openPicture(path);
    const fixations = [...groupBy(own, ({ viewer }) => viewer)]
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .flatMap(([, scanpath]) => toFixations(scanpath, width, height));
    if (fixations.length) images.push({ name, path, width, height, fixations });
  }

  const lost = rows.length - images.reduce((count, { fixations }) => count + fixations.length, 0);
  const loss = `${lost} of ${rows.length} fixations are blank or lie outside their image`;
  if (lost > rows.length / 2) throw fail(`${loss}; x and y must be pixels of the stored image, from its top left`);
  const notes = lost ? [`${loss}, and were left out.`] : [];
  const unseen = files.images.length - images.length;
  if (unseen > 0) notes.push(`${unseen} of ${files.images.length} images have no fixations, and were left out.`);

  const name = basename(resolve(folder));
  const published = Object.entries(PUBLISHED_SIGMAS).find(([known]) => name.toLowerCase().startsWith(known));
  return { name, sigma: sigma ?? published?.[1] ?? USUAL_SIGMA, viewing: 'whole', images, notes };
}

/** The dataset as far as a viewing time reaches. A glance is each viewer's first three fixations. */
export function withViewing(dataset: Dataset, viewing: Viewing): Dataset {
  if (viewing === 'whole') return dataset;
  const images = dataset.images
    .map((image) => ({ ...image, fixations: image.fixations.filter(({ order }) => order < GLANCE_FIXATIONS) }))
    .filter(({ fixations }) => fixations.length);
  return { ...dataset, viewing, images };
}

export function scanpathsOf({ fixations }: Stimulus): Scanpaths {
  return [...groupBy(fixations, ({ viewer }) => viewer).values()];
}

function toFixations(scanpath: FixationRow[], width: number, height: number): Fixation[] {
  return scanpath
    .toSorted((a, b) => a.order - b.order)
    .map(({ viewer, x, y }, order) => ({ viewer, order, u: x / width, v: y / height }))
    .filter(({ u, v }) => u >= 0 && u < 1 && v >= 0 && v < 1);
}
