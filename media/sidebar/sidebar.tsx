import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { after, before, pageRequest, previewed, status, suggesting } from '../state/received';
import { Capture } from './capture';
import { Changes } from './changes';
import { Elements } from './elements';
import { Hotspots } from './hotspots';
import { Model } from './model';
import { Regions } from './regions';
import { Suggestions } from './suggestions';

/** It is filled a frame after the first map, which therefore does not wait for the lists and their thumbnails. */
export function Sidebar() {
  const now = status.value;
  const isStarting = now.state === 'working' && !now.progress && !after.value?.analysis;
  const isFilled = useSignal(false);
  useEffect(() => void (isFilled.value ||= !isStarting), [isStarting]);
  return <aside aria-label="Details">{isFilled.value && <Sections />}</aside>;
}

/** Findings come first, and settings last. */
function Sections() {
  const analysis = after.value?.analysis;
  return (
    <>
      {suggesting.value && <Suggestions key={suggesting.value.selector} now={suggesting.value} />}
      {before.value?.analysis && !previewed.value && <Changes />}
      {analysis && <Hotspots analysis={analysis} />}
      {analysis?.elements && <Elements analysis={analysis} />}
      {analysis && <Regions />}
      {pageRequest.value && <Capture request={pageRequest.value} />}
      <Model />
    </>
  );
}
