/** Runs in the page. The name of the first cascade layer in the page's sheets, or empty if it has none. */
export function firstLayerOf(): string {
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
  const { styleSheets, adoptedStyleSheets } = document;
  return [...styleSheets, ...adoptedStyleSheets].flatMap((sheet) => [...namesIn(sheet)]).find(Boolean) ?? '';
}
