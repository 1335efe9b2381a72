import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { percent } from '../../common/base/numbers';
import type { ViewFailure, Working } from '../../common/protocol/view';
import { pasteFromClipboard } from '../base/clipboard';
import { persisted, send } from '../base/host';
import { Button } from '../controls/button';
import { Icon, type IconName } from '../controls/icon';
import { choose } from '../state/preferences';
import { after, status } from '../state/received';

/** What stands between the user and a map: progress, an error, or an empty clipboard. */
export function Notice() {
  const now = status.value;
  switch (now.state) {
    case 'working':
      return <Progress progress={now.progress} />;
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

function Progress({ progress }: Pick<Working, 'progress'>) {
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
      {/* Over a map, a banner would shift the picture at every save. Only a download is long enough to be worth that. */}
      {progress && (fraction !== undefined || !after.value?.analysis) && (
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

function Failure({ message, kind, setting, retrying }: ViewFailure) {
  const needsSetup = setting !== undefined || kind === 'weights' || kind === 'setup';
  const text = retrying ? `${message.replace(/\.?$/, '.')} It will be captured when it is back.` : message;
  return (
    <Banner key={message} icon="error" text={text}>
      <Retry />
      {kind === 'weights' && (
        <Button secondary onClick={() => choose({ model: 'cas' })}>
          Use CAS
        </Button>
      )}
      {(needsSetup || kind !== 'input') && (
        <Button secondary onClick={() => send({ type: 'do', action: needsSetup ? 'openSettings' : 'showLog' })}>
          {setting ? `Open ${setting}` : needsSetup ? 'Open Settings' : 'Show Log'}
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
