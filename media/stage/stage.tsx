import { useLayoutEffect, useRef } from 'preact/hooks';
import { CAPTION_HEIGHT, layout, origin, stageSize } from '../state/camera';
import { panes } from '../state/panes';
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

  return (
    <div
      ref={stage}
      class={drawing.value ? 'stage drawing' : 'stage'}
      role="application"
      aria-label="Saliency map"
      aria-description={HELP}
      tabIndex={0}
    >
      {panes.value.map((pane) => (
        <figure key={pane.id} data-pane={pane.id} style={{ width: `${100 / layout.value.columns}%` }}>
          {panes.value.length > 1 && <Caption text={pane.caption} />}
          <PaneView pane={pane} />
        </figure>
      ))}
    </div>
  );
}

/** It stays just above its picture. */
function Caption({ text }: { text: string }) {
  const style = { lineHeight: `${CAPTION_HEIGHT}px`, translate: `0 ${Math.max(0, Math.round(origin.value.y))}px` };
  return <figcaption style={style}>{text}</figcaption>;
}
