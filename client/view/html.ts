import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extensionPath } from '../workspace/files';

const bundle = (name: string) => readFileSync(extensionPath('dist', name), 'utf8');

/** Script and styles are inline: each file that a webview fetches costs a round trip through its service worker. */
export function viewHtml(): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; img-src blob: data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<style nonce="${nonce}">${bundle('webview.css')}</style>
</head>
<body><script nonce="${nonce}">${bundle('webview.js')}</script></body>
</html>`;
}
