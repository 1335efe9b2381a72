import { median } from 'd3-array';
import type { Picture } from '../images/picture';

/** Wide enough that the letters of a desktop page's body text still differ from the gaps between them. */
const WIDTH = 768;
/** How many widths of the image are looked at, from its top. */
const DEPTH = 2;
const STRIP = 96;
/** A row of a strip crosses letters if its brightness rises and falls by this much, this often. */
const CONTRAST = 40;
const TURNS = 6;
/** In rows. Anything lower is a rule or noise, and anything higher a picture or a headline. */
const LINE = { least: 3, most: 40 };
const FEWEST_ROWS = 60;

/**
 * The height of a screenshot's typical line of text, as a part of its width. It looks down narrow strips for runs of rows that
 * cross letters. Undefined if there is too little text.
 */
export async function textSizeOf(picture: Picture): Promise<number | undefined> {
  const rows = Math.min(picture.height, DEPTH * picture.width);
  const size = { width: WIDTH, height: Math.round((WIDTH * rows) / picture.width) };
  const { data } = await picture.decode(size, { y: 0, height: rows });
  /** For each row of text, the height of its line. Counting rows keeps fragments of large letters from deciding. */
  const lines: number[] = [];
  for (let left = 0; left < WIDTH; left += STRIP) {
    for (let y = 0, run = 0; y < size.height; y++) {
      if (crossesLetters(data, 3 * (y * WIDTH + left))) run++;
      else {
        if (run >= LINE.least && run <= LINE.most) lines.push(...Array<number>(run).fill(run));
        run = 0;
      }
    }
  }
  return lines.length >= FEWEST_ROWS ? median(lines)! / WIDTH : undefined;
}

function crossesLetters(rgb: Uint8Array, start: number): boolean {
  let [turns, direction, extreme] = [0, 0, rgb[start + 1]];
  for (let at = start + 4; at < start + 3 * STRIP; at += 3) {
    const step = rgb[at] - extreme;
    if (step * direction > 0) extreme = rgb[at];
    else if (Math.abs(step) >= CONTRAST) [turns, direction, extreme] = [turns + 1, Math.sign(step), rgb[at]];
  }
  return turns >= TURNS;
}
