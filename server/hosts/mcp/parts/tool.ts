import * as z from 'zod/mini';
import type { Hooks } from '../../../../common/attention/analysis';
import type { Options } from '../../../../common/models/options';
import { pageSettingsShape } from '../../../../common/pages/settings';
import type { PageRequest } from '../../../../common/pages/types';
import type { Services } from '../../../api/services';
import type { Workspace } from './workspace';

/** What one call of a tool works with. */
export interface Call {
  services: Services;
  workspace: Workspace;
  options: Options;
  browser?: string;
  hooks: Hooks;
}

export interface Answer {
  data: Record<string, unknown>;
  /** Draws PNGs. It is called only if the agent asked for pictures. */
  pictures?: () => Promise<Uint8Array>[];
}

export interface Tool<Shape extends z.core.$ZodShape = z.core.$ZodShape> {
  name: string;
  title: string;
  description: string;
  input: Shape;
  run(input: z.output<z.ZodMiniObject<Shape>>, call: Call): Promise<Answer>;
}

export const defineTool = <Shape extends z.core.$ZodShape>(tool: Tool<Shape>): Tool => tool;

export const text = (description: string) => z.string().check(z.minLength(1), z.describe(description));
export const picture = (description: string) => z._default(z.boolean(), false).check(z.describe(description));

export const PAGE = 'A URL, a host and port such as localhost:5173, or the path of an HTML file in the workspace';
export const SELECTOR = 'One element: a CSS selector, or a selector from an earlier answer';

const { viewport, colorScheme, fullPage, waitFor, hide, click, storageState } = pageSettingsShape;
export const captureShape = { viewport, colorScheme, fullPage, waitFor, hide, click, storageState };
export type CaptureInput = z.output<z.ZodMiniObject<typeof captureShape>>;

/** The browser and the roots are never the agent's to choose. */
export async function pageRequestOf(page: string, input: CaptureInput, call: Call): Promise<PageRequest> {
  const { workspace, browser } = call;
  return {
    ...z.object(captureShape).parse(input),
    page: await workspace.page(page),
    storageState: input.storageState && (await workspace.file(input.storageState)),
    roots: workspace.roots,
    browser,
  };
}
