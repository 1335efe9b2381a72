import { DEFAULT_PAGE_SETTINGS, VIEWPORTS, type PageRequest } from '../../common/pages/types';
import { send } from '../base/host';
import { capitalised } from '../base/words';
import { IconButton } from '../controls/button';
import { Field } from '../controls/field';
import { captureWith } from '../state/received';

const VIEWPORT_NAMES = Object.fromEntries(Object.keys(VIEWPORTS).map((name) => [name, capitalised(name)]));

/** The choices of a capture that change often. The rest are in the details. */
export function PageBar({ request }: { request: PageRequest }) {
  const { viewport, colorScheme, fullPage } = { ...DEFAULT_PAGE_SETTINGS, ...request };
  return (
    <div class="page-bar">
      <Field label="Viewport" names={VIEWPORT_NAMES} value={viewport} onChange={(viewport) => captureWith({ viewport })} />
      <Field
        label="Theme"
        names={{ light: 'Light', dark: 'Dark' }}
        value={colorScheme}
        onChange={(colorScheme) => captureWith({ colorScheme })}
      />
      <Field
        label="Length"
        names={{ screen: 'Screen', full: 'Full page' }}
        value={fullPage ? 'full' : 'screen'}
        onChange={(length) => captureWith({ fullPage: length === 'full' })}
      />
      <IconButton icon="refresh" label="Capture again" onClick={() => send({ type: 'retry' })} />
    </div>
  );
}
