import { expect, it } from 'vitest';
import { pageName, withoutSecrets } from '../../common/pages/addresses';
import { resolvePage } from '../../server/capture/address';

it.each([
  ['http://me:secret@localhost:5173/a', 'http://localhost:5173/a'],
  ['me:secret@localhost:5173', 'localhost:5173'],
  ['http://localhost:5173?email=a@b.com', 'http://localhost:5173?~89ae39d0'],
  ['localhost:5173?email=a@b.com', 'localhost:5173?~89ae39d0'],
  ['page@2x.html', 'page@2x.html'],
])('names %s without its credentials', (page, name) => expect(pageName(page)).toBe(name));

it('leaves the query out of an address that the page chose', () => {
  expect(withoutSecrets('https://me:secret@example.invalid/in?token=secret#secret')).toBe('https://example.invalid/in');
});

it('takes credentials before a host and port', async () => {
  expect((await resolvePage('me:secret@localhost:5173')).href).toBe('http://me:secret@localhost:5173/');
});

it.each(['file://index.html', 'ftp://example.invalid'])('refuses %s by name', async (page) => {
  await expect(resolvePage(page)).rejects.toMatchObject({ kind: 'input', message: expect.stringContaining(page) });
});
