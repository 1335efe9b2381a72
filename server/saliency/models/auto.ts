import type { Scene } from './model';
export function isScreenshot(_scene: Pick<Scene, 'pixels' | 'head'>): Promise<boolean> {
  return Promise.resolve(!_scene);
}
