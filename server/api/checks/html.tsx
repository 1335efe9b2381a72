import type { VNode } from 'preact';
import { difference } from '../../../common/attention/difference';
import type { CheckResult, Outcome } from '../../../common/checks/results';
import { MARKS, summarize } from '../../../common/checks/summary';
import type { Size } from '../../../common/geometry/types';
import { render } from '../../images/render';
import type { Analyzed, Baseline } from './readings';
import type { CheckRun } from './run';
import { renderDifference } from '../render';
import { renderReport } from '../reports/document';
import { embed, Figure } from '../reports/figure';

const PICTURE_WIDTH = 1280;

const STYLE = `
.marked { position: relative; width: fit-content; overflow: hidden; margin: 1rem 0; border: 1px solid var(--line); border-radius: 4px; }
.mark { position: absolute; outline: 2px solid var(--colour); box-shadow: 0 0 0 3px #fff; --colour: #1a7f37; }
.mark.missed { --colour: #cf222e; }
.mark span { position: absolute; top: 100%; left: -2px; padding: 0 0.4em; font-size: 0.8rem; white-space: nowrap; color: #fff; background: var(--colour); }
`;

/** One check's part of the report. It holds compressed pictures only, so the run can be let go. */
export async function reportSection({ result, analyzed, baseline }: CheckRun): Promise<VNode> {
  const { name, model, error, outcomes, notes } = result;
  return (
    <section>
      <h2>{name}</h2>
      {error && <p class="bad">{error}</p>}
      {outcomes.length > 0 && <table>{outcomes.map(Row)}</table>}
      {notes.map((note) => (
        <p class="muted">{note}</p>
      ))}
      {analyzed && (
        <div class="marked">
          <img src={await overlayOf(analyzed)} alt={`Attention on ${name}, by the model ${model}`} />
          {marks(outcomes, analyzed.analysis)}
        </div>
      )}
      {analyzed && baseline && (
        <div class="pictures">
          <Figure src={await overlayOf(baseline)} caption="The baseline" />
          <Figure src={await changeOf(baseline, analyzed)} caption="Attention gained (red) and lost (blue)" />
        </div>
      )}
    </section>
  );
}

export function reportHtml(results: CheckResult[], sections: VNode[], file: string): string {
  const body = (
    <>
      <p>
        <strong>{summarize(results)}</strong>{' '}
        <span class="muted">in {file}. Shares are predictions of free viewing, not of a task.</span>
      </p>
      {sections}
    </>
  );
  return renderReport('Saliency checks', body, STYLE);
}

function Row({ status, message, range }: Outcome) {
  return (
    <tr>
      <th class={status === 'passed' ? 'good' : 'bad'}>{`${MARKS[status]}\u00a0${status}`}</th>
      <td>{message}</td>
      <td class="muted">{`line\u00a0${range.start.line + 1}`}</td>
    </tr>
  );
}

/** An outline for each target, red if it missed any limit. */
function marks(outcomes: Outcome[], { width, height }: Size) {
  const part = (length: number, whole: number) => `${((100 * length) / whole).toFixed(3)}%`;
  return [...new Map(outcomes.map(({ target, box }) => [target, box]))].map(([target, box]) => {
    if (!box?.width) return null;
    const missed = outcomes.some((outcome) => outcome.target === target && outcome.status !== 'passed');
    const style = {
      left: part(box.x, width),
      top: part(box.y, height),
      width: part(box.width, width),
      height: part(box.height, height),
    };
    return (
      <div class={missed ? 'mark missed' : 'mark'} style={style}>
        <span>{target}</span>
      </div>
    );
  });
}

async function overlayOf({ source, analysis }: Analyzed): Promise<string> {
  return embed(await render(source, analysis, 'overlay'), PICTURE_WIDTH);
}

async function changeOf({ analysis: before, after }: Baseline, { source }: Analyzed): Promise<string> {
  return embed(await renderDifference(source, { after, difference: difference(before, after) }), PICTURE_WIDTH);
}
