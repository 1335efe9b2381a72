import { suggest as suggestChanges } from '../../../api/suggest/suggest';
import { elementOf, nameOf, rounded, standingOf, stylesOf } from '../parts/brief';
import { captureShape, defineTool, PAGE, pageRequestOf, picture, SELECTOR, text } from '../parts/tool';

export const suggest = defineTool({
  name: 'suggest',
  title: 'Make an element stand out',
  description:
    "Finds how to make a button or another element stand out. It tries restrained changes in the live page (the page's " +
    'own colours, size, weight, room, a quieter rival), measures each, and gives the best three with their CSS and ' +
    'who loses attention. None breaks WCAG AA contrast or the layout. It changes no file. To apply one, move its ' +
    'declarations into the rules that "styles" points to, without !important or @layer, then confirm with look.',
  input: {
    page: text(`${PAGE}.`),
    selector: text(`${SELECTOR}.`),
    picture: picture('Add a screenshot of each suggestion, in the same order.'),
    ...captureShape,
  },

  async run({ page, selector, ...input }, call) {
    const { services, workspace, options, hooks } = call;
    const request = await pageRequestOf(page, input, call);
    const { target, suggestions, summary, notes } = await suggestChanges(
      services,
      { ...request, selector },
      options,
      hooks,
    );
    const data = {
      summary,
      target: { ...elementOf(target, workspace), styles: stylesOf(target, workspace) },
      suggestions: suggestions.map(({ title, css, rival, payers, ...standing }) => ({
        title,
        css,
        ...standingOf(standing),
        rival: rival && nameOf(rival, workspace),
        payers: payers.map((payer) => ({ ...nameOf(payer, workspace), change: rounded(payer.change) })),
      })),
      notes,
    };
    return { data, pictures: () => suggestions.map(({ png }) => Promise.resolve(png)) };
  },
});
