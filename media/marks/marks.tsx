import type { ComponentChildren } from 'preact';
import { mode } from '../state/panes';
import type { Shown } from './boxes';
import { Path } from './path';
import { Pins } from './pins';
import { FONT_FAMILY, FONT_SIZE, INK, labelOf, Tag } from './tag';

/** The stage and the export draw the same marks, so that a file shows what the view does. */

export function Drawing({ children, ...size }: { children: ComponentChildren; width?: number; height?: number; viewBox?: string }) {
  return (
    <svg {...size} font-family={FONT_FAMILY} font-size={FONT_SIZE} font-weight={600}>
      {children}
    </svg>
  );
}

/** What belongs to one picture: its folds, its path and its pins. */
export function Marks(shown: Shown) {
  return (
    <>
      <Folds {...shown} />
      {mode.value === 'path' && <Path {...shown} />}
      <Pins {...shown} />
    </>
  );
}

function Folds({ pane: { side }, factor }: Shown) {
  const size = { width: side.width * factor, height: side.height * factor };
  const folds = side.analysis?.screens.slice(1).map((screen, index) => {
    const y = screen.y * factor;
    const label = labelOf(`Screenful ${index + 2}`, { x: size.width, y, width: 0, height: 0 }, size);
    return (
      <>
        <path d={`M0 ${y}H${size.width}`} stroke="#fff" stroke-width={1.5} />
        <path d={`M0 ${y}H${size.width}`} stroke={INK} stroke-width={1.5} stroke-dasharray="6" />
        <Tag {...label} x={label.x - 4} y={y - label.height / 2} />
      </>
    );
  });
  return <>{folds}</>;
}
