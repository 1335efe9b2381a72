import { after, before, pageRequest, previewed, suggesting } from '../state/received';
import { Capture } from './capture';
import { Changes } from './changes';
import { Elements } from './elements';
import { Hotspots } from './hotspots';
import { Model } from './model';
import { Regions } from './regions';
import { Suggestions } from './suggestions';

/** Findings come first, and settings last. */
export function Sidebar() {
  const analysis = after.value?.analysis;
  return (
    <aside aria-label="Details">
      {suggesting.value && <Suggestions key={suggesting.value.selector} now={suggesting.value} />}
      {before.value?.analysis && !previewed.value && <Changes />}
      {analysis && <Hotspots analysis={analysis} />}
      {analysis?.elements && <Elements analysis={analysis} />}
      {analysis && <Regions />}
      {pageRequest.value && <Capture request={pageRequest.value} />}
      <Model />
    </aside>
  );
}
