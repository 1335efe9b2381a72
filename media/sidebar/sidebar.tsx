import { after, subject } from '../state/received';
import { Elements } from './elements';
import { Hotspots } from './hotspots';
import { Model } from './model';
import { Page } from './page';
import { Regions } from './regions';

export function Sidebar() {
  const page = subject.value?.kind === 'page' ? subject.value.request : undefined;
  const analysis = after.value?.analysis;
  return (
    <aside aria-label="Details">
      {page && <Page request={page} />}
      {analysis?.elements && <Elements />}
      <Model />
      {analysis && <Regions />}
      {analysis && <Hotspots analysis={analysis} />}
    </aside>
  );
}
