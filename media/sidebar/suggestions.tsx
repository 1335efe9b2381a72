import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { payerWords } from '../../common/advice/suggestion-words';
import type { Standing, Suggestion, Suggestions as Result } from '../../common/advice/suggestions';
import { percent } from '../../common/base/numbers';
import type { Suggesting } from '../../common/protocol/view';
import { send } from '../base/host';
import { decode, release, type Decoded } from '../base/pictures';
import { showToast } from '../base/toast';
import { figuresOf } from '../base/words';
import { Button, IconButton } from '../controls/button';
import { Change } from '../controls/figures';
import { Lines } from '../controls/list';
import { Thumbnail } from '../controls/thumbnail';
import { elements, nameOf, openSource } from '../state/findings';
import { Section } from './section';

const THUMBNAIL = { width: 104, height: 58 };
/** How much of the page shows around the element, in its pixels. */
const SURROUND = 20;

/** "Make this stand out": its progress, and then what it found. */
export function Suggestions({ now }: { now: Suggesting }) {
  const element = elements.value.find(({ selector }) => selector === now.selector);
  const close = (
    <IconButton icon="close" label="Close the suggestions" onClick={() => send({ type: 'closeSuggest' })} />
  );
  // It opens at the top of details that may be scrolled.
  useEffect(() => document.querySelector('aside')!.scrollTo(0, 0), []);
  return (
    <Section title="Make it stand out" actions={close}>
      <div class="suggestions">
        <Lines title={element ? nameOf(element) : now.selector}>
          {now.state === 'done' && `${figuresOf(now.result.target)} as it is`}
        </Lines>
        {now.state === 'working' && (
          <>
            <progress aria-label="Trying changes" value={now.progress?.fraction} />
            <p class="hint">{now.progress?.message ?? 'Trying changes in the live page'}</p>
          </>
        )}
        {now.state === 'failed' && (
          <>
            <p class="hint problem" role="alert">
              {now.message}
            </p>
            <div class="line">
              <Button secondary onClick={() => send({ type: 'suggest', selector: now.selector })}>
                Try again
              </Button>
              {now.setting && (
                <Button secondary onClick={() => send({ type: 'do', action: 'openSettings' })}>
                  Open {now.setting}
                </Button>
              )}
            </div>
          </>
        )}
        {now.state === 'done' && <Found {...now} />}
      </div>
      {now.state === 'done' && element && (
        <button class="link" onClick={() => openSource(element, 'style')}>
          Open its style rule
        </button>
      )}
    </Section>
  );
}

function Found({ result, previewed }: { result: Result; previewed?: number }) {
  return (
    <>
      {!result.suggestions.length && <p>{result.summary}</p>}
      {result.suggestions.map((suggestion, index) => (
        <Card key={index} {...{ suggestion, index }} isShown={index === previewed} />
      ))}
      {result.notes.length > 0 && <p class="hint">{result.notes.join(' ')}</p>}
    </>
  );
}

function Card({ suggestion, index, isShown }: { suggestion: Suggestion; index: number; isShown: boolean }) {
  const { title, css, gain, share } = suggestion;
  const copy = () => {
    send({ type: 'copy', text: css });
    showToast('Copied the CSS.');
  };
  return (
    <article class={isShown ? 'suggestion chosen' : 'suggestion'} aria-label={title}>
      <Crop {...suggestion} />
      <div>
        <b>{title}</b>
        <p class="detail" title={`It was ${percent(share - gain)}`}>
          {figuresOf(suggestion)} <Change change={gain} clear />
        </p>
        <p class="detail">{payerWords(suggestion)}</p>
      </div>
      <div class="line wide">
        <Button secondary={!isShown} onClick={() => send({ type: 'preview', index: isShown ? null : index })}>
          {isShown ? 'End preview' : 'Preview'}
        </Button>
        <button class="link" title={css} onClick={copy}>
          Copy CSS
        </button>
      </div>
    </article>
  );
}

function Crop({ png, box }: Standing) {
  const picture = useSignal<Decoded>();
  useEffect(() => {
    const decoded = decode(png);
    void decoded.then((loaded) => (picture.value = loaded));
    return () => void decoded.then(release);
  }, [png]);
  const around = {
    x: box.x - SURROUND,
    y: box.y - SURROUND,
    width: box.width + 2 * SURROUND,
    height: box.height + 2 * SURROUND,
  };
  return <Thumbnail source={picture.value?.image} image={picture.value ?? around} box={around} size={THUMBNAIL} />;
}
