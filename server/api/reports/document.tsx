import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';

/** A report is one file that loads nothing and runs nothing. Preact escapes all text, so users' words stay text. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const STYLE = `
:root {
  color-scheme: light dark;
  --text: light-dark(#1f2328, #e6edf3); --muted: light-dark(#59636e, #9198a1); --line: light-dark(#d1d9e0, #3d444d);
  --ground: light-dark(#fff, #0d1117); --good: light-dark(#1a7f37, #3fb950); --bad: light-dark(#cf222e, #ff7b72);
}
body { max-width: 72rem; margin: 2.5rem auto; padding: 0 1.5rem; font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--ground); }
h1 { font-size: 1.6rem; margin: 0 0 0.25rem; }
h2 { font-size: 1.15rem; margin: 2.5rem 0 0.5rem; }
h1, h2, h3, figcaption { overflow-wrap: anywhere; }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: 0.4rem 1.25rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { font-weight: 600; }
code { font: 0.9em ui-monospace, monospace; }
figure { margin: 0; }
figcaption { font-size: 0.85rem; color: var(--muted); }
img { display: block; max-width: 100%; height: auto; border-radius: 4px; outline: 1px solid var(--line); }
.muted { color: var(--muted); }
.good { color: var(--good); }
.bad { color: var(--bad); }
.pictures { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 1rem; margin: 0.5rem 0 1.5rem; }
`;

/** A whole HTML page under this title. `style` adds the report's own rules. */
export function renderReport(title: string, body: ComponentChildren, style = ''): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE + style }} />
      </head>
      <body>
        <h1>{title}</h1>
        {body}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
