import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { isSamePage, pageName } from '../../common/pages/addresses';
import { reader } from '../../server/api/audit/inputs/read';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { html, serve, texts, useCamera } from './site';

const { camera } = useCamera();

it.each([
  'http://localhost:3000/a?token=s3cret',
  'localhost:3000/a?page=2&key=s3cret',
  'http://user:s3cret@localhost:3000/',
  'http://user:s3c#ret@localhost:3000/',
  'http://localhost/a;jsessionid=s3cret',
  'http://localhost/#access_token=s3cret',
  'http://localhost/#/reset?code=s3cret',
])('names %s without its secret', (address) => {
  expect(pageName(address)).not.toMatch(/s3c|ret\b/);
  expect(pageName(pageName(address))).toBe(pageName(address));
});

it('gives distinct names to pages that differ only by query', () => {
  const names = ['', '?page=1', '?page=2', '?q=A1', '?q=A2'].map((query) => pageName(`http://localhost/${query}`));
  expect(new Set(names).size).toBe(names.length);
});

it.each([
  ['http://a.test/shop', 'https://a.test/shop/', true],
  ['http://a.test/shop/index.html', 'http://a.test/shop?session=1', true],
  ['http://a.test/account', 'http://a.test/login?next=/account', false],
  ['http://a.test/#/account', 'http://a.test/#/login', false],
  ['http://a.test/', 'http://b.test/', false],
])('%s and %s are one page: %s', (asked, reached, same) => {
  expect(isSamePage(new URL(asked), new URL(reached))).toBe(same);
});

it('writes no secret of an address, a redirect or a link, and replaces its earlier capture', async () => {
  let visits = 0;
  const { url, server } = await serve({});
  server.removeAllListeners('request').on('request', (request, response) => {
    const location = `/home;jsessionid=s3cret${++visits}?code=s3cret${visits}#id_token=s3cret`;
    if (request.url.startsWith('/?')) return response.writeHead(302, { location }).end();
    if (request.url.startsWith('/gone')) return response.writeHead(404).end();
    const links = '<a href="/logout?token=s3cret"><b>Leave</b></a><a href="/quit?token=s3cret"><b>Leave</b></a>';
    response.writeHead(200, { 'content-type': 'text/html' }).end(html(`${links}<img src="/gone.png?key=s3cret">`));
  });
  const cwd = scratch();
  const page = ['page', `${url.replace('//', '//me:s3cret#1@')}?token=s3cret`, '--out', 'out', '--write', 'none'];
  const runs = [await saliency(page, { cwd }), await saliency([...page, '--json'], { cwd })];
  expect(
    runs.map(({ status }) => status),
    runs[0].stderr,
  ).toEqual([0, 0]);
  const files = readdirSync(join(cwd, 'out'));
  expect(files).toHaveLength(1);
  expect(
    inspect(runs, { maxStringLength: null }) + files[0] + readFileSync(join(cwd, 'out', files[0]), 'latin1'),
  ).not.toContain('s3cret');
});

it('keeps secrets out of errors', async () => {
  const { url, server } = await serve({});
  server.close();
  const error = await camera
    .capture({ page: `${url.replace('//', '//me:s3cret#1@')}?token=s3cret` })
    .catch((error) => error);
  expect(error.message).toContain('nothing is listening');
  expect(inspect(error)).not.toContain('s3cret');
});

it("accepts a dev server's own certificate, and not that of a host that it leads to", async () => {
  const pem = execFileSync(
    'openssl',
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=dev'.split(' '),
    { stdio: 'pipe' },
  );
  const asked = [];
  const server = createServer({ key: pem, cert: pem }, (request, response) => {
    asked.push(request.headers.host);
    if (request.url === '/away') return response.writeHead(302, { location: other }).end();
    if (request.url === '/away.xml') return response.writeHead(302, { location: `${other}sitemap.xml` }).end();
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(html(`<h1>Secure</h1><script src="${other}a.js"></script>`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const [own, other] = ['127.0.0.1', 'localhost'].map((host) => `https://${host}:${server.address().port}/`);

  expect(texts(await camera.capture({ page: own }))).toEqual(['Secure']);
  await expect(camera.capture({ page: `${own}away` })).rejects.toThrow("the server's certificate is not trusted");
  const read = reader({});
  expect(await read(new URL('sitemap.xml', own))).toContain('Secure');
  await expect(read(new URL('away.xml', own))).rejects.toThrow(/self.signed certificate/);
  expect(new Set(asked)).toEqual(new Set([new URL(own).host]));
});
