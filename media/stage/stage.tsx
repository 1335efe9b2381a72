import { useLayoutEffect, useRef } from 'preact/hooks';
import { Segments } from '../controls/segments';
import { CAPTION_HEIGHT, content, layout, MARGIN, origin, scale, stageSize } from '../state/camera';
import { panes, type Pane } from '../state/panes';
import { changeLook } from '../state/preferences';
import { drawing } from '../state/regions';
import { PaneView } from './pane';

const HELP = 'Arrow keys pan, plus and minus zoom, 0 fits, V changes the view, R adds a region.';

export function Stage() {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = () =>
      (stageSize.value = { width: stage.current!.clientWidth, height: stage.current!.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(stage.current!);
    measure();
    return () => observer.disconnect();
  }, []);

  // With the details below it, the stage asks for the height that its pictures would have one above the other.
  const shape = (panes.value.length * content.value.height) / content.value.width;
  const captions = panes.value.filter(({ caption }) => caption).length * CAPTION_HEIGHT;
  return (
    <div
      ref={stage}
      id="stage"
      class={drawing.value ? 'stage drawing' : 'stage'}
      role="application"
      aria-label="Saliency map"
      aria-description={HELP}
      tabIndex={0}
      style={{ '--wanted': `calc((100vw - ${2 * MARGIN}px) * ${shape} + ${2 * MARGIN + captions}px)` }}
    >
      {panes.value.map((pane) => (
        <figure key={pane.id} data-pane={pane.id} style={{ width: `${100 / layout.value.columns}%` }}>
          {pane.caption && <Captions pane={pane} />}
          <PaneView pane={pane} />
        </figure>
      ))}
    </div>
  );
}

/** They stay just above their picture. */
function Captions({ pane: { caption, earlier } }: { pane: Pane }) {
  const style = {
    height: `${CAPTION_HEIGHT}px`,
    maxWidth: `max(${content.value.width * scale.value}px, 360px)`,
    translate: `0 ${Math.max(0, Math.round(origin.value.y) - 4)}px`,
  };
  return (
    <div class="captions" style={style}>
      {earlier && <span class="caption">{earlier.caption}</span>}
      {earlier && (
        <Segments
          label="Over the pictures"
          values={['overlay', 'change']}
          names={{ overlay: ['Heat', 'each with its own map'], change: ['Gained and lost', 'what moved between them'] }}
          value={changeLook.value}
          onChange={(look) => (changeLook.value = look)}
        />
      )}
      <span class="caption">{caption}</span>
    </div>
  );
}
