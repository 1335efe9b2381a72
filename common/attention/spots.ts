import { sample } from '../geometry/grid';
import type { Box } from '../geometry/types';
import type { Analysis, Hotspot } from './analysis';
import { elementAt, type RankedElement } from './elements';
import { measureBoxes, type Region } from './regions';
import { seenOf, type Attention } from './shares';

/** A thing that draws the eye, as a person would name it. A headline with three hotspots on it is one spot. */
export interface Spot extends Hotspot, Holder {
  /** Strongest first. The spot has the place and the cause of the first. */
  hotspots: Hotspot[];
  /** Its region's name, its element's text, or its place, such as `Top left` or `Top left link`. */
  name: string;
  seen?: number;
  /** By share on its screenful, from 1. */
  rank: number;
}

/** What lies under a hotspot. */
interface Holder {
  element?: RankedElement;
  region?: Region;
  /** Present if the element or region is taken in as one thing. The spot's numbers are then those of this box. */
  box?: Box;
}

type Point = Pick<Hotspot, 'x' | 'y'>;

/** A picture or region larger than this part of a screenful holds several things. */
const LARGEST_THING = 0.1;
/** In shares of a screenful's long side: how far beside its element a peak may lie, and how tall a headline may be. */
const NEAR = 0.02;
const ROW = 0.06;
/** Two peaks in a row are one ridge if the map between them keeps this part of the lower one's height. */
const RIDGE = 0.6;
/** A peak ends where the map has fallen to this part of its height. */
const FOOT = 0.25;

/** By screenful, strongest first within each. */
export function spotsOf(analysis: Analysis, regions: readonly Region[] = []): Spot[] {
  return analysis.screens.flatMap((_, screen) => {
    const groups: (Holder & Pick<Spot, 'hotspots'>)[] = [];
    for (const hotspot of analysis.hotspots.filter((hotspot) => hotspot.screen === screen)) {
      const holder = holderOf(analysis, regions, hotspot);
      const group = groups.find(({ box, hotspots }) =>
        box || holder.box ? box === holder.box : hotspots.some((other) => isRidge(analysis, other, hotspot)),
      );
      if (group) group.hotspots.push(hotspot);
      else groups.push({ ...holder, hotspots: [hotspot] });
    }
    const firsts = groups.map(({ hotspots }) => Math.min(...hotspots.map(({ order }) => order)));
    return groups
      .map((group, index) => {
        const { hotspots, element, region, box } = group;
        const share = box
          ? measureBoxes(analysis, region ? [box] : element!.parts).share
          : hotspots.reduce((sum, hotspot) => sum + hotspot.share, 0);
        const place = placeName(analysis, hotspots[0]);
        const name = region?.name ?? (element ? element.text || `${place} ${element.kind}` : place);
        const order = 1 + firsts.filter((first) => first < firsts[index]).length;
        return { ...hotspots[0], ...group, name, share, seen: seenOf(analysis, share), order };
      })
      .sort((a, b) => b.share - a.share)
      .map((spot, index) => ({ ...spot, rank: index + 1 }));
  });
}

/** The spot whose peak a point lies on, anywhere from its top to its foot. */
export function spotAt(attention: Attention, spots: readonly Spot[], point: Point): Spot | undefined {
  const height = heightAt(attention, point);
  const isOn = (peak: Hotspot) =>
    height >= FOOT * heightAt(attention, peak) &&
    lowestBetween(attention, point, peak) >= 0.9 * Math.min(height, heightAt(attention, peak));
  return spots
    .flatMap((spot) =>
      spot.hotspots.map((peak) => ({ spot, peak, way: Math.hypot(peak.x - point.x, peak.y - point.y) })),
    )
    .filter(({ way }) => way < longSide(attention) / 4)
    .sort((a, b) => a.way - b.way)
    .find(({ peak }) => isOn(peak))?.spot;
}

function holderOf(analysis: Analysis, regions: readonly Region[], peak: Hotspot): Holder {
  const { elements = [], width, screens } = analysis;
  const area = ({ width, height }: Box) => width * height;
  const isSmall = (box: Box) => area(box) <= LARGEST_THING * width * screens[0].height;
  const region = regions.filter((box) => distance(box, peak) === 0).sort((a, b) => area(a) - area(b))[0];
  const way = ({ parts }: RankedElement) => Math.min(...parts.map((part) => distance(part, peak)));
  const isThing = ({ kind, box }: RankedElement) => kind === 'heading' || isSmall(box);
  // Of things within each other, such as an icon in a button, the outer one is what a person would name.
  const thing = elements
    .filter((element) => isThing(element) && way(element) <= NEAR * longSide(analysis))
    .sort((a, b) => way(a) - way(b) || area(b.box) - area(a.box))
    .at(0);
  const element = thing ?? elementAt(elements, peak.x, peak.y);
  if (region && isSmall(region)) return { region, element, box: region };
  return thing ? { element, box: thing.box } : { region, element };
}

function isRidge(attention: Attention, a: Point, b: Point): boolean {
  if (Math.abs(a.y - b.y) > ROW * longSide(attention)) return false;
  return lowestBetween(attention, a, b) >= RIDGE * Math.min(heightAt(attention, a), heightAt(attention, b));
}

function placeName({ width, screens }: Attention, { x, y, screen }: Hotspot): string {
  const third = (part: number) => Math.min(2, Math.floor(3 * part));
  return [
    ['Top left', 'Top centre', 'Top right'],
    ['Middle left', 'Centre', 'Middle right'],
    ['Bottom left', 'Bottom centre', 'Bottom right'],
  ][third((y - screens[screen].y) / screens[0].height)][third(x / width)];
}

function lowestBetween(attention: Attention, a: Point, b: Point): number {
  const steps = 24;
  const along = (part: number) => heightAt(attention, { x: a.x + part * (b.x - a.x), y: a.y + part * (b.y - a.y) });
  return Math.min(...Array.from({ length: steps + 1 }, (_, step) => along(step / steps)));
}

function heightAt({ map, width, height }: Attention, { x, y }: Point): number {
  return sample(map, x / width, y / height);
}

function distance({ x, y, width, height }: Box, to: Point): number {
  return Math.hypot(Math.max(x - to.x, 0, to.x - x - width), Math.max(y - to.y, 0, to.y - y - height));
}

function longSide({ width, screens }: Attention): number {
  return Math.max(width, screens[0].height);
}
