import * as z from 'zod/mini';
import { regionSchema } from '../../../../common/config/schema';
import { compare as compareImages } from '../../../api/compare';
import { renderDifference } from '../../../api/render';
import { changesOf, rounded } from '../parts/brief';
import { imageOf, PAGE_OR_IMAGE } from '../parts/subjects';
import { captureShape, defineTool, picture, text } from '../parts/tool';

export const compare = defineTool({
  name: 'compare',
  title: 'Compare two versions',
  description:
    'Tells what gained and lost attention between two pages or images, such as a saved screenshot and the page now. ' +
    '"moved" is the part of attention that went elsewhere, and "clear" is false if that is only noise. Changes within the noise are left out. ' +
    'To test style rules on one page, use try_css instead.',
  input: {
    before: text(`${PAGE_OR_IMAGE}.`),
    after: text('The other version, in any of the same forms.'),
    regions: z._default(z.array(regionSchema), []).check(z.describe('Named boxes to measure, in pixels of "after".')),
    picture: picture('Add a picture of what gained (red) and lost (blue).'),
    ...captureShape,
  },

  async run(input, call) {
    const { services, workspace, options, hooks } = call;
    const [before, after] = [await imageOf(input.before, input, call), await imageOf(input.after, input, call)];
    const regions = { before: [], after: input.regions };
    const comparison = await compareImages(
      services,
      { before: before.image, after: after.image, regions },
      options,
      hooks,
    );
    const data = {
      moved: rounded(comparison.difference.moved),
      clear: comparison.difference.clear,
      ...(comparison.elements.length > 0 && changesOf(comparison.elements, workspace)),
      regions: comparison.regions.map(({ name, before, after, clear }) => ({
        name,
        before: rounded(before.share),
        after: rounded(after.share),
        clear,
      })),
      notes: [...new Set([before, after, comparison.before, comparison.after].flatMap(({ notes }) => notes))],
    };
    return { data, pictures: () => [renderDifference(after.image, comparison)] };
  },
});
