import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Region } from '../../../common/attention/regions';
import { messageOf } from '../../../common/base/errors';
import { findRegions, type FoundRegions } from '../../../common/config/lookup';
import type { Owner } from '../../../common/config/owners';
import { fitRegion } from '../../../common/config/scaling';
import type { Size } from '../../../common/geometry/types';
import type { SavedRegions } from '../../../common/protocol/view';
import type { Deletion } from './deletions';
import { Draft, editConfigs, type ConfigFiles } from './draft';
import { applyStep, onlyMoves, type Step } from './steps';

/** One picture of a view, and where its regions are. */
export interface Side {
  owner: Owner;
  home: string;
  files: ConfigFiles;
  /** Its regions cannot be edited, as those in HEAD. */
  isFixed?: boolean;
}

/** Outlasts the window, as the view's undo does. */
export interface DeletionLog {
  read(): Deletion[];
  write(deletions: Deletion[]): void;
}

type SideName = 'before' | 'after';

/** The first save of a burst is written at once, and the rest together after this long. */
const REST_MS = 200;
const DELETIONS_KEPT = 200;

/** Keeps a view's regions in step with the configurations. */
export class Keeper {
  private readonly inTurn = pLimit(1);
  private readonly found: Partial<Record<SideName, FoundRegions>> = {};
  private sizes: Partial<Record<SideName, Size>> = {};
  private pending: Step[] = [];
  private saving?: Promise<void>;
  /** Why the last save failed. */
  private problem?: string;

  constructor(
    private readonly sides: { before?: Side; after: Side },
    private readonly log: DeletionLog,
    private readonly onChange: (regions: SavedRegions) => void,
    /** What the view has, and may edit before the first reading. Echoing its own edit back would undo a newer one. */
    private shown?: SavedRegions,
  ) {}

  /** Reads the configurations again. */
  async reload(): Promise<void> {
    await this.inTurn(() => this.read());
    if (!this.saving) this.show();
  }

  /** Takes the size of each picture that is about to be shown: one, or the one before and the one after. */
  fit(pictures: readonly Size[]): void {
    const [after, before] = pictures.map(({ width, height }) => ({ width, height })).reverse();
    if (!after) return;
    this.sizes = { after, before };
    if (this.found.after && !this.saving) this.show();
  }

  save(regions: Region[], name: SideName = 'after'): void {
    const side = this.sides[name];
    if (!side || side.isFixed || !this.shown) return;
    const step = { owner: side.owner, home: side.home, size: this.sizes[name], from: this.shown[name], to: regions };
    this.shown = { ...this.shown, [name]: regions };
    const last = this.pending.at(-1);
    if (last?.owner === step.owner && last.size === step.size && onlyMoves(last) && onlyMoves(step)) last.to = regions;
    else this.pending.push(step);
    this.saving ??= this.drain();
  }

  /** Resolves when every save so far is in its file. */
  async saved(): Promise<void> {
    await this.inTurn(() => this.write());
  }

  /** The configuration that holds the regions, or that is at fault. */
  get config(): string | undefined {
    return this.found.after?.config;
  }

  private async drain(): Promise<void> {
    while (this.pending.length) {
      await this.saved();
      await sleep(REST_MS);
      await this.inTurn(() => this.read());
    }
    this.saving = undefined;
    this.show();
    this.problem = undefined;
  }

  private async write(): Promise<void> {
    if (!this.pending.length) return;
    try {
      await editConfigs(this.sides.after.files, async (draft) => {
        const deletions = [...this.log.read()];
        const known = deletions.length;
        for (const step of this.pending.splice(0)) await applyStep(draft, step, deletions);
        if (deletions.length > known) this.log.write(deletions.slice(-DELETIONS_KEPT));
      });
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  private async read(): Promise<void> {
    for (const name of ['before', 'after'] as const) {
      const side = this.sides[name];
      if (side) this.found[name] = await findRegions(side.owner, side.home, new Draft(side.files).open);
    }
  }

  private show(): void {
    const listOf = (name: SideName) => {
      const list = (this.found[name]?.regions ?? []).map((region) => fitRegion(region, this.sizes[name]));
      // Regions from two configurations come back in another order, which the view would take for another's edit.
      const shown = this.shown?.[name];
      return shown && isDeepStrictEqual(byName(list), byName(shown)) ? shown : list;
    };
    const regions = {
      after: listOf('after'),
      before: listOf('before'),
      beforeIsFixed: this.sides.before?.isFixed ?? !this.sides.before,
      problem: this.problem ?? this.found.after?.fault?.message,
    };
    if (!isDeepStrictEqual(regions, this.shown)) this.onChange((this.shown = regions));
  }
}

const byName = (regions: Region[]) => new Map(regions.map((region) => [region.name, region]));
