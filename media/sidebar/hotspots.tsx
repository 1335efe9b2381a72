import type { Analysis } from '../../common/attention/analysis';
import type { Spot } from '../../common/attention/spots';
import { send } from '../base/host';
import { describeSpot, figuresOf } from '../base/words';
import { IconButton } from '../controls/button';
import { Badge, Viewers } from '../controls/figures';
import { Lines, Row, ScreenList } from '../controls/list';
import { Thumbnail } from '../controls/thumbnail';
import { squareAround } from '../logic/geometry';
import { reveal } from '../state/camera';
import { openSource, spots } from '../state/findings';
import { mode } from '../state/panes';
import { pick, pointer } from '../state/pointer';
import { after } from '../state/received';
import { ElementActions } from './element-row';
import { Section } from './section';

/** Of each screenful, where elements or more screenfuls follow. */
const SHORT_LIST = 4;
const THUMBNAIL = { width: 52, height: 30 };
/** A thumbnail shows this far above and below its peak, in shares of a screenful's long side. */
const AROUND = 0.035;

export function Hotspots({ analysis }: { analysis: Analysis }) {
  const byOrder = mode.value === 'path';
  const sorted = byOrder ? spots.value.toSorted((a, b) => a.order - b.order) : spots.value;
  const groups = analysis.screens.map((_, index) => sorted.filter(({ screen }) => screen === index));
  const showsAll = groups.length === 1 && (byOrder || !analysis.elements);
  const exportJson = () => send({ type: 'do', action: 'exportHotspots' });
  return (
    <Section
      title={byOrder ? 'Hotspots, as reached' : 'Hotspots'}
      actions={<IconButton icon="export" label="Export hotspots as JSON" onClick={exportJson} />}
    >
      {!sorted.length && <p class="hint">Nothing stands out.</p>}
      <ScreenList
        label="Hotspots"
        groups={groups}
        isShort={(_, index) => showsAll || index < SHORT_LIST}
        row={(spot, first) => <SpotRow key={spot.rank} {...{ spot, first, byOrder }} />}
      />
    </Section>
  );
}

function SpotRow({ spot, first, byOrder }: { spot: Spot; first: boolean; byOrder: boolean }) {
  const { x, y, name, element } = spot;
  const side = after.value!;
  const { screens, background } = side.analysis!;
  const around = squareAround(spot, AROUND * Math.max(side.width, screens[0].height));
  const isPart = !spot.box && (spot.region ?? element?.text);
  return (
    <Row
      first={first}
      label={describeSpot(spot)}
      keys={{ Enter: element && (() => openSource(element)) }}
      onFocus={() => reveal(spot)}
      onPick={element && (() => pick(element))}
      onPoint={(on) => (pointer.value = on ? { pane: 'main', x, y, spot } : undefined)}
    >
      <Badge spot={spot} byOrder={byOrder} />
      <Thumbnail
        source={side.reduced.value?.canvas}
        image={side}
        box={spot.box && spot.box.width > around.width ? spot.box : around}
        size={THUMBNAIL}
        background={background}
      />
      <Lines title={isPart ? `Part of “${name}”` : name}>
        {spot.seen !== undefined && <Viewers seen={spot.seen} />}
        {figuresOf(spot)}
      </Lines>
      {element && <ElementActions element={element} />}
    </Row>
  );
}
