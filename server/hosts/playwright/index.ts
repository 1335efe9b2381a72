import { expect as baseExpect } from '@playwright/test';
import { toDrawAttention } from './matcher';

export type { AttentionOptions } from './matcher';
export { toDrawAttention };

/** Playwright's `expect`, with `toDrawAttention`. */
export const expect = baseExpect.extend({ toDrawAttention });
