import type { ComponentChildren } from 'preact';
import { percent } from '../../common/base/numbers';
import { runKey, type Keys } from '../base/keys';
import { Icon } from '../controls/icon';
import { content, origin, scale, visibleBox } from '../state/camera';
import { moveSplit, split } from '../state/split';
import { drag, type Aimed } from './gestures';

/** Of an arrow key, as a part of the picture's width in view. */
const STEP = 0.05;

function edge(): number {
  return Math.round(origin.value.x + split.value * content.value.width * scale.value);
}

/** Shows its children to the left of the slider alone. */
export function Wipe({ children }: { children: ComponentChildren }) {
  return (
    <div class="wipe" style={{ width: `${edge()}px` }}>
      {children}
    </div>
  );
}

export function Slider() {
  const at = split.value;
  const visible = visibleBox();
  const step = (STEP * visible.width) / content.value.width;
  const keys: Keys = {
    ArrowLeft: () => moveSplit(at - step),
    ArrowRight: () => moveSplit(at + step),
    Home: () => moveSplit(0),
    End: () => moveSplit(1),
  };
  function grab(event: Aimed<PointerEvent>) {
    drag(event, {
      onMove: ({ x }) => moveSplit(at + x / scale.value / content.value.width),
      onCancel: () => moveSplit(at),
    });
  }
  return (
    <div
      class="slider"
      role="slider"
      tabIndex={0}
      aria-label="Before and after"
      aria-valuenow={Math.round(100 * at)}
      aria-valuetext={`${percent(at, 0)} before`}
      style={{
        left: `${edge()}px`,
        top: `${Math.max(0, origin.value.y)}px`,
        height: `${visible.height * scale.value}px`,
      }}
      onPointerDown={grab}
      onKeyDown={(event) => runKey(event, keys[event.key])}
    >
      <span class="grip">
        <Icon name="slide" />
      </span>
    </div>
  );
}
