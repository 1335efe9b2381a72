import { Fragment } from 'preact';
import type { Analysis } from '../../common/attention/analysis';
import { send } from '../base/host';
import { causesOf, describeHotspot } from '../base/words';
import { IconButton } from '../controls/button';
import { List, Row } from '../controls/list';
import { reveal } from '../state/camera';
import { rankHotspots, type RankedHotspot } from '../state/findings';
import { pointer } from '../state/pointer';
import { Section } from './section';

export function Hotspots({ analysis }: { analysis: Analysis }) {
  const hotspots = rankHotspots(analysis);
  const exportJson = () => send({ type: 'do', action: 'exportHotspots' });
  return (
    <Section
      title="Hotspots"
      actions={<IconButton icon="export" label="Export hotspots as JSON" onClick={exportJson} />}
    >
      {!hotspots.length && <p class="hint">Nothing stands out.</p>}
      <List label="Hotspots">
        {hotspots.map((hotspot, index) => (
          <Fragment key={index}>
            {analysis.screens.length > 1 && hotspot.rank === 1 && (
              <div class="group" role="listitem">
                Screenful {hotspot.screen + 1}
              </div>
            )}
            <HotspotRow hotspot={hotspot} first={index === 0} />
          </Fragment>
        ))}
      </List>
    </Section>
  );
}

function HotspotRow({ hotspot, first }: { hotspot: RankedHotspot; first: boolean }) {
  const { x, y, rank, share } = hotspot;
  const [cause] = causesOf(hotspot).at(0) ?? [];
  return (
    <Row
      first={first}
      label={describeHotspot(hotspot)}
      rank={rank}
      title={`${x}, ${y}`}
      detail={cause ? `mostly ${cause}` : ''}
      share={share}
      onSelect={() => reveal(hotspot)}
      onPoint={(on) => (pointer.value = on ? { pane: 'main', x, y, hotspot } : undefined)}
    />
  );
}
