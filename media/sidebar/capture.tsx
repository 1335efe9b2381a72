import type { PageRequest } from '../../common/pages/types';
import { send } from '../base/host';
import { Button, IconButton } from '../controls/button';
import { TextField } from '../controls/text-field';
import { captureWith, signedIn } from '../state/received';
import { Section } from './section';

/** How the page is prepared before its screenshot. */
export function Capture({ request: { waitFor, hide, click, css, storageState } }: { request: PageRequest }) {
  return (
    <Section title="Capture">
      <div class="fields">
        <Selectors label="Hide" example="#cookie-banner" values={hide} onChange={(hide) => captureWith({ hide })} />
        <Selectors label="Click" example="button.menu" values={click} onChange={(click) => captureWith({ click })} />
        <TextField
          label="Wait for"
          example=".chart"
          value={waitFor ?? ''}
          onChange={(selector) => captureWith({ waitFor: selector || undefined })}
        />
        <div class="field">
          <span>Extra CSS</span>
          <span class="line">
            <button class="link text" title={css} onClick={() => send({ type: 'do', action: 'chooseCss' })}>
              {css?.split(/[\\/]/).at(-1) ?? 'Choose a file…'}
            </button>
            {css && (
              <IconButton icon="close" label="Remove the extra CSS" onClick={() => captureWith({ css: undefined })} />
            )}
          </span>
        </div>
        <TextField
          label="Storage state"
          example="auth/user.json"
          value={typeof storageState === 'string' ? storageState : ''}
          onChange={(path) => captureWith({ storageState: path || undefined })}
        />
        <div class="field">
          <span>{signedIn.value ? 'Signed in' : 'Not signed in'}</span>
          <span>
            <Button secondary onClick={() => send({ type: 'do', action: signedIn.value ? 'signOut' : 'signIn' })}>
              {signedIn.value ? 'Sign out' : 'Sign in…'}
            </Button>
          </span>
        </div>
      </div>
    </Section>
  );
}

interface SelectorsProps {
  label: string;
  example: string;
  values?: string[];
  onChange: (values: string[] | undefined) => void;
}

/** A field for each selector, since a selector may hold any separator, and an empty one for the next. */
function Selectors({ label, example, values = [], onChange }: SelectorsProps) {
  const all = [...values, ''];
  const fields = all.map((value, index) => {
    const change = (selector: string) => {
      const next = all.with(index, selector).filter(Boolean);
      onChange(next.length ? next : undefined);
    };
    const name = index ? `${label} ${index + 1}` : label;
    return <TextField key={index} label={name} example={example} value={value} onChange={change} />;
  });
  return <>{fields}</>;
}
