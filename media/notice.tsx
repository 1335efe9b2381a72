import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { percent } from '../common/base/numbers';
import type { ViewStatus } from '../common/protocol/view';
import { persisted, send } from './base/host';
import { pasteFromClipboard } from './clipboard';
import { Button, Icon, type IconName } from './controls/button';
import { choose } from './state/preferences';
import { after, status } from './state/received';

/** What stands between the user and a map: progress, an error, or an empty clipboard. */
export function Notice() {
  const now = status.value;
  switch (now.state) {
    case 'working':
      return <Working progress={now.progress} />;
    case 'failed':
      return <Failure {...now} />;
    case 'cancelled':
      return (
        <Banner icon="info" text="Cancelled.">
          <Retry />
        </Banner>
      );
    case 'empty':
      return <Paste />;
    case 'done': {
      const notes = [...(after.value?.capture?.notes ?? []), ...(after.value?.analysis?.notes ?? [])];
      return notes.length ? <Banner icon="info" text={notes.join(' ')} /> : null;
    }
  }
}

function Banner({ icon, text, children }: { icon: IconName; text: string; children?: ComponentChildren }) {
  return (
    <div class={`banner ${icon}`}>
      <Icon name={icon} />
      <p role={icon === 'error' ? 'alert' : undefined}>{text}</p>
      {children}
    </div>
  );
}

const Retry = () => <Button onClick={() => send({ type: 'retry' })}>Retry</Button>;

function Working({ progress }: Pick<Extract<ViewStatus, { state: 'working' }>, 'progress'>) {
  const fraction = progress?.fraction;
  return (
    <>
      <div
        class={fraction === undefined ? 'progress endless' : 'progress'}
        role="progressbar"
        aria-label={progress?.message ?? 'Analysing'}
        aria-valuenow={fraction && Math.round(100 * fraction)}
        style={{ width: fraction === undefined ? undefined : percent(fraction) }}
      />
      {progress && !after.value?.analysis && (
        <Banner
          icon="info"
          text={fraction === undefined ? progress.message : `${progress.message} (${percent(fraction, 0)})`}
        >
          <Button secondary onClick={() => send({ type: 'cancel' })}>
            Cancel
          </Button>
        </Banner>
      )}
    </>
  );
}

function Failure({ message, kind }: Extract<ViewStatus, { state: 'failed' }>) {
  const needsSetup = kind === 'weights' || kind === 'setup';
  return (
    <Banner key={message} icon="error" text={message}>
      <Retry />
      {kind === 'weights' && (
        <Button secondary onClick={() => choose({ model: 'cas' })}>
          Use CAS
        </Button>
      )}
      {kind !== 'input' && (
        <Button secondary onClick={() => send({ type: 'do', action: needsSetup ? 'openSettings' : 'showLog' })}>
          {needsSetup ? 'Open Settings' : 'Show Log'}
        </Button>
      )}
    </Banner>
  );
}

/** The clipboard is read when the user opens the view, but not when a reload brings the view back. */
const hasRead = persisted('hasRead', false);
after.subscribe((picture) => picture && (hasRead.value = true));

function Paste() {
  const foundNothing = useSignal(false);
  useEffect(() => {
    if (hasRead.value) return;
    hasRead.value = true;
    if (document.hasFocus()) void pasteFromClipboard();
    else addEventListener('focus', () => void pasteFromClipboard(), { once: true });
  }, []);
  const text = foundNothing.value
    ? 'No image could be read from the clipboard.'
    : 'Copy a screenshot and paste it here.';
  return (
    <Banner icon="info" text={text}>
      <Button onClick={() => void pasteFromClipboard().then((found) => (foundNothing.value = !found))}>Paste</Button>
    </Banner>
  );
}
