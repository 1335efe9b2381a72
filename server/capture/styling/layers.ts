/** Runs in the page. The name of the first cascade layer in the sheets that style an element and may be read. */
export function firstLayerOf(element: Element): string | undefined {
  function* namesIn(sheet: CSSStyleSheet | CSSGroupingRule | null): Generator<string> {
    try {
      for (const rule of sheet?.cssRules ?? []) {
        if (rule instanceof CSSLayerStatementRule) yield rule.nameList[0];
        else if (rule instanceof CSSLayerBlockRule) yield rule.name;
        else if (rule instanceof CSSImportRule) yield* rule.layerName ? [rule.layerName] : namesIn(rule.styleSheet);
      }
    } catch {
      // A sheet from another origin keeps its rules to itself.
    }
  }
  const { styleSheets, adoptedStyleSheets } = element.getRootNode() as Document | ShadowRoot;
  return [...styleSheets, ...adoptedStyleSheets].flatMap((sheet) => [...namesIn(sheet)]).find(Boolean);
}
