import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { STYLE } from './style';

/** A report is one file that loads nothing and runs nothing. Preact escapes all text, so users' words stay text. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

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
        <p class="brand">Saliency Lens</p>
        <h1>{title}</h1>
        {body}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
