import type { Spot } from '../../common/attention/spots';
import { NO_CLEAR_CHANGE, points } from '../../common/base/numbers';
import { letterOf, type Changed } from '../base/words';

/** The same mark as the hotspot's pin: its letter, or on the path its number. */
export function Badge({ spot, byOrder }: { spot: Spot; byOrder: boolean }) {
  return <span class={byOrder ? 'badge stop' : 'badge'}>{byOrder ? spot.order : letterOf(spot)}</span>;
}

/** Ten dots, of which as many are filled as viewers in ten look. */
export function Viewers({ seen }: { seen: number }) {
  return <span class="viewers" aria-hidden="true" style={{ '--tenths': Math.round(10 * seen) }} />;
}

/** `brief` leaves out a change that is within the noise, where there is no room to say so. */
export function Change({ change, clear, brief }: Changed & { brief?: boolean }) {
  if (change === undefined) return null;
  if (!clear) return brief ? null : <span class="change">{NO_CLEAR_CHANGE}</span>;
  return (
    <span class={change > 0 ? 'change gained' : 'change lost'} title="Change of its share, in percentage points">
      {points(change)}
    </span>
  );
}
