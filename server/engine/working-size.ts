import { fitLongSide } from '../../common/geometry/grid';
import type { Size } from '../../common/geometry/types';
import { fitArea } from '../images/pixels';

/** Every model starts from a screenful of this area. It is the input of `ui`; the others reduce it further. */
const WORKING_AREA = 384 * 224;
/** The long side of a screenful's map. */
const MAP_SIDE = 120;

export const workingSizeOf = (screenful: Size): Size => fitArea(screenful, WORKING_AREA);
export const mapSizeOf = (screenful: Size): Size => fitLongSide(screenful, MAP_SIDE, 8);
