import { DEFAULT_PAGE_SETTINGS, VIEWPORTS, type PageRequest } from '../../common/pages/types';
import { send } from '../base/host';
import { IconButton } from '../controls/button';
import { Field } from '../controls/field';
import { Section } from './section';

const VIEWPORT_NAMES = Object.fromEntries(
  Object.entries(VIEWPORTS).map(([name, { width, height }]) => [
    name,
    `${name[0].toUpperCase()}${name.slice(1)}, ${width} × ${height}`,
  ]),
);

export function Page({ request }: { request: PageRequest }) {
  const { viewport, colorScheme, fullPage } = { ...DEFAULT_PAGE_SETTINGS, ...request };
  const capture = (change: Partial<PageRequest>) => send({ type: 'capture', request: { ...request, ...change } });
  return (
    <Section
      title="Page"
      actions={<IconButton icon="refresh" label="Capture again" onClick={() => send({ type: 'retry' })} />}
    >
      <div class="fields page">
        <Field
          label="Viewport"
          names={VIEWPORT_NAMES}
          value={viewport}
          onChange={(viewport) => capture({ viewport })}
        />
        <Field
          label="Theme"
          names={{ light: 'Light', dark: 'Dark' }}
          value={colorScheme}
          onChange={(colorScheme) => capture({ colorScheme })}
        />
        <Field
          label="Length"
          names={{ screen: 'First screen', full: 'Full page' }}
          value={fullPage ? 'full' : 'screen'}
          onChange={(length) => capture({ fullPage: length === 'full' })}
        />
      </div>
    </Section>
  );
}
