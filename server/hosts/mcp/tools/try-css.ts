import * as z from 'zod/mini';
import { compareElements } from '../../../../common/attention/elements';
import { isClearChange } from '../../../../common/attention/noise';
import { tryCss as tryRules, type Harm } from '../../../api/suggest/try-css';
import { changesOf, nameOf, standingOf } from '../parts/brief';
import { captureShape, defineTool, PAGE, pageRequestOf, picture, SELECTOR, text } from '../parts/tool';

const WARNINGS: Record<Harm, string> = {
  hidden: 'The element no longer shows.',
  layout: 'Something near the element is now covered, cut off or wrapped, or has moved far.',
  contrast: "The element's text has less contrast than WCAG AA asks for.",
};
const NO_EFFECT = "The page looks the same. The rules may be invalid, match nothing, or lose to the page's own.";

export const tryCss = defineTool({
  name: 'try_css',
  title: 'Try style rules',
  description:
    'Adds CSS to a live page and measures what gains and loses attention. It changes no file, so use it to test an ' +
    'idea before you edit. With a selector, it also warns if the rules lower the contrast of that element below ' +
    'WCAG AA, or cover or cut off what is near it. "clear" is false where a change is within the noise.',
  input: {
    page: text(`${PAGE}.`),
    css: text("A style sheet. It comes after the page's own, so it may need !important."),
    selector: z.optional(text(`${SELECTOR}, to measure before and after.`)),
    picture: picture('Add a screenshot with the rules applied.'),
    ...captureShape,
  },

  async run({ page, css, selector, ...input }, call) {
    const { services, workspace, options, hooks } = call;
    const request = { ...(await pageRequestOf(page, input, call)), rules: css, selector };
    const { before, after, element } = await tryRules(services, request, options, hooks);
    const data = {
      target: element && {
        ...nameOf(element.before, workspace),
        before: standingOf(element.before),
        after: element.after && standingOf(element.after),
        clear: isClearChange(element.before.share, element.after?.share ?? 0),
      },
      warnings: Buffer.compare(before.png, after.png) ? (element?.harms ?? []).map((harm) => WARNINGS[harm]) : [NO_EFFECT],
      ...changesOf(compareElements(before.elements, after.elements), workspace),
      notes: after.notes,
    };
    return { data, pictures: () => [Promise.resolve(after.png)] };
  },
});
