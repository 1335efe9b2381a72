import { contains } from '../../../common/geometry/boxes';
import { blur, createGrid } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import type { Pixels } from '../../images/picture';
import { darkDialog } from './dark-dialog';
import { lightDialog } from './light-dialog';
import type { OklabCells } from './oklab';

/**
 * How far each cell is veiled, from 0 to 1. Undefined on a screenful with no dialog.
 * A veil leaves nothing brighter than veiled white, so all that is brighter lies in one solid panel. A dark theme is as
 * dark, but its text is bright all over the screen.
 */
export function veilOver(pixels: Pixels, cells: OklabCells): Grid | undefined {
  const dialog = lightDialog(pixels, cells) ?? darkDialog(pixels, cells);
  if (!dialog) return undefined;
  const { panel, certainty } = dialog;
  const veil = createGrid(cells.lightness.mean, (x, y) => (contains(panel, x + 0.5, y + 0.5) ? 0 : certainty));
  return blur(veil, 1);
}
