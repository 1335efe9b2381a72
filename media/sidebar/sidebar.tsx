import { after, subject } from '../state/scene';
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
      {page && analysis && <Elements />}
      <Model />
      {analysis && <Regions />}
      {analysis && <Hotspots analysis={analysis} />}
    </aside>
  );
}
