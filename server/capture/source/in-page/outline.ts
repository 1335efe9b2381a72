/** An element, or a use of a component, as far as it helps to find its tag in a file. */
export interface Rendered {
  name: string;
  attributes: Record<string, string>;
  isComponent?: boolean;
  /** The key that Vue rendered it with, if that is a number. */
  key?: number;
  /** Its own text and the start of all the text in it, both without white space. */
  text: string;
  lead: string;
  /** Indexes in the outline, or -1. The owner is the use of the component whose template has this tag. */
  parent: number;
  owner: number;
  /** The owner's file. */
  file?: string;
}

export interface Outline {
  nodes: Rendered[];
  /** The node of each element that was asked about, or -1. */
  asked: number[];
}

/** These two are read where Vue's development build has set them. */
interface Instance {
  type: { __file?: string; __name?: string; name?: string; displayName?: string };
  vnode: { ctx?: Instance; key?: unknown; props?: Record<string, unknown> };
  parent?: Instance;
}
type VueElement = Element & { __vnode?: Instance['vnode']; __vueParentComponent?: Instance };

/** Describes the document. With `vue`, only what Vue rendered, with its components. */
export function outline(asked: Element[], vue: boolean, leadLength: number): Outline {
  const nodes: Rendered[] = [];
  const indexes = new Map<Element | Instance | undefined, number>();
  const squeeze = (text: string) => text.slice(0, 5000).replace(/\s+/g, '');
  const add = (key: Element | Instance, node: Rendered) => indexes.set(key, nodes.push(node) - 1).get(key)!;

  function addElement(element: Element, place: Pick<Rendered, 'parent' | 'owner' | 'file' | 'key'>): number {
    let text = '';
    for (let node = element.firstChild; node; node = node.nextSibling)
      if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
    const attributes: Record<string, string> = {};
    for (const name of element.getAttributeNames()) attributes[name] = element.getAttribute(name)!.slice(0, 300);
    const lead = squeeze(element.textContent).slice(0, leadLength);
    return add(element, { name: element.localName, attributes, text: squeeze(text), lead, ...place });
  }

  const placeOf = ({ ctx: owner, key }: Instance['vnode']) => ({
    owner: indexes.get(owner) ?? -1,
    file: owner?.type.__file,
    key: typeof key === 'number' ? key : undefined,
  });

  /** Adds the components between an element and `outer`, the component that its parent element is in. */
  function addInstance(
    instance: Instance | undefined,
    outer: Instance | undefined,
    holder: number,
    text: string,
  ): number {
    if (!instance || instance === outer) return holder;
    if (indexes.has(instance)) return indexes.get(instance)!;
    const parent = addInstance(instance.parent, outer, holder, text);
    const { type, vnode } = instance;
    const name = type.name || type.__name || type.displayName || /([^/]+)\.vue$/.exec(type.__file ?? '')?.[1] || '';
    const props = Object.entries(vnode.props ?? {}).map(([key, value]) => [
      key,
      typeof value === 'string' ? value : '',
    ]);
    const attributes = Object.fromEntries(props) as Record<string, string>;
    return add(instance, { name, attributes, isComponent: true, text, lead: '', parent, ...placeOf(vnode) });
  }

  function visit(element: VueElement, parent: number, outer?: Instance): void {
    if (/^(head|script|style|template)$/.test(element.localName)) return;
    const instance = element.__vueParentComponent ?? outer;
    if (vue && element.__vnode) {
      const holder = addInstance(instance, outer, parent, squeeze(element.textContent));
      parent = addElement(element, { parent: holder, ...placeOf(element.__vnode) });
    } else if (vue ? parent >= 0 : !/^(html|body|tbody)$/.test(element.localName)) {
      // The browser adds those three where a file leaves them out.
      parent = addElement(element, { parent, owner: nodes[parent]?.owner ?? -1, file: nodes[parent]?.file });
    }
    if (element.localName === 'svg') return;
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) visit(child, parent, instance);
  }

  visit(document.documentElement, -1);
  const indexOf = (element?: Element | null): number =>
    element ? (indexes.get(element) ?? indexOf(element.parentElement ?? (element.parentNode as ShadowRoot)?.host)) : -1;
  return { nodes, asked: asked.map(indexOf) };
}
