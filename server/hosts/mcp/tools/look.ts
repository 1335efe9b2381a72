import * as z from 'zod/mini';
import type { Analysis } from '../../../../common/attention/analysis';
import { rankByScreen } from '../../../../common/attention/elements';
import { SaliencyError } from '../../../../common/base/errors';
import { analyze } from '../../../api/analyze';
import { analyzePage } from '../../../api/page';
import { render } from '../../../api/render';
import { inspect } from '../../../api/suggest/inspect';
import { elementOf, rounded, stylesOf } from '../parts/brief';
import { imageOf, isImage, PAGE_OR_IMAGE } from '../parts/subjects';
import { captureShape, defineTool, pageRequestOf, picture, SELECTOR, text } from '../parts/tool';
import type { Workspace } from '../parts/workspace';

const MOST = { strongest: 10, buttons: 5, hotspots: 5, screens: 8, belowFold: 3 };

export const look = defineTool({
  name: 'look',
  title: 'See where people will look',
  description:
    'Predicts where people look in the first seconds on a web page or an image. For a page it lists the elements ' +
    'that draw most attention, and its buttons, each with its selector, source line, share of attention (0 to 1), ' +
    'seen (the part of viewers who look at it) and box [x, y, width, height]. For an image it lists hotspots. ' +
    'Start here, and call it again after an edit to confirm the result.',
  input: {
    subject: text(`${PAGE_OR_IMAGE}.`),
    selector: z.optional(text(`${SELECTOR}. The answer then has it too, with the lines of its style rules.`)),
    picture: picture('Add a picture with the heat map laid over it.'),
    ...captureShape,
  },

  async run({ subject, selector, ...input }, call) {
    const { services, workspace, options, hooks } = call;
    if (isImage(subject)) {
      if (selector) throw new SaliencyError('input', `${subject}: a selector needs a page, and this is an image`);
      const { image } = await imageOf(subject, input, call);
      const analysis = await analyze(services, image, options, hooks);
      return { data: briefOf(analysis, workspace), pictures: () => [render(image, analysis, 'overlay')] };
    }
    const request = await pageRequestOf(subject, input, call);
    const found = selector ? await inspect(services, { ...request, selector }, options, hooks) : undefined;
    const page = found?.page ?? (await analyzePage(services, request, options, hooks));
    const target = found && { ...elementOf(found.element, workspace), styles: stylesOf(found, workspace) };
    return {
      data: { target, ...briefOf(page, workspace) },
      pictures: () => [render({ name: page.url, bytes: page.png }, page, 'overlay')],
    };
  },
});

/** Shares are of one screenful, so each screenful is listed apart. */
function briefOf({ width, height, screens, elements, hotspots, notes }: Analysis, workspace: Workspace) {
  const ranked = elements && rankByScreen(screens, elements);
  const briefs = screens.slice(0, MOST.screens).map(({ y }, screen) => {
    const most = (count: number) => (screen ? MOST.belowFold : count);
    const own = ranked?.[screen];
    if (!own) {
      const strongest = hotspots.filter((hotspot) => hotspot.screen === screen).slice(0, most(MOST.hotspots));
      return { y, hotspots: strongest.map(({ x, y, share }) => ({ x, y, share: rounded(share) })) };
    }
    // A weak button is what most questions are about, and it is not among the strongest.
    const actions = own.slice(most(MOST.strongest)).filter(({ kind }) => kind === 'button');
    const listed = [...own.slice(0, most(MOST.strongest)), ...actions.slice(0, most(MOST.buttons))];
    return { y, elements: listed.map((each) => elementOf(each, workspace)), leftOut: own.length - listed.length };
  });
  return { width, height, screens: briefs, screensLeftOut: screens.length - briefs.length || undefined, notes };
}
