import type { Locator, Page } from 'playwright-core';
import { locate } from '../elements/locate';
import { send } from '../in-page/send';
import { describeControls } from './controls';
import { inferAction, rankControls, type Choice } from './main-action';
import { listShapes, type Shape } from './shapes';

const PRESSABLE =
  'a, button, input[type=submit], input[type=button], [role=button], [onclick], div.btn, span.btn, div.button, div.cta';

export interface FoundAction {
  control: Choice;
  named: boolean;
  locator: Locator;
  /** Finds it again while the page stays as it is. */
  selector: string;
}

/**
 * The main action of a settled page, wherever on it that lies, and the shapes that might distract from it.
 * `name` is a selector or a label. Where it matches nothing that shows, the action is inferred.
 */
export async function findAction(
  page: Page,
  name?: string,
  wider?: Choice,
): Promise<{ action?: FoundAction; shapes: Shape[] }> {
  const tools = await send(page.mainFrame(), { describeControls, listShapes });
  const rank = async (matches: Locator, everyOne: boolean) =>
    rankControls(
      await matches.evaluateAll((all, { tools, everyOne }) => tools.describeControls(all, everyOne), {
        tools,
        everyOne,
      }),
    );
  const found = (among: string, named: boolean, control?: Choice): FoundAction | undefined => {
    const selector = `${among} >> nth=${control?.index}`;
    return control && { control, named, selector, locator: locate(page, selector)[0] };
  };

  async function findNamed(name: string) {
    const labelled = (await rank(page.locator(PRESSABLE), true)).find(({ label }) => isNamed(label, name));
    if (labelled) return found(PRESSABLE, true, labelled);
    // A label such as "Buy now!" is no selector.
    return found(name, true, (await rank(locate(page, name)[0], true).catch(() => [])).at(0));
  }

  const action =
    (name ? await findNamed(name) : undefined) ??
    found(PRESSABLE, false, inferAction(await rank(page.locator(PRESSABLE), false), wider));
  return { action, shapes: await tools.evaluate((tools) => tools.listShapes()) };
}

export function isNamed(label: string, name: string): boolean {
  return label.toLowerCase() === name.trim().toLowerCase();
}
