import * as fc from 'fast-check';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../server/capture/browser';
import { findMatches } from '../../server/capture/elements/locate';
import { Survey } from '../../server/capture/elements/survey';
import { serveTemplate } from '../support/templates';
import { html } from './site';

const VIEWPORT = { width: 1280, height: 1000 };
let browser: Browser;
let page: Page;
beforeAll(async () => {
  browser = await launchBrowser();
  page = await browser.newPage({ viewport: VIEWPORT });
});
afterAll(() => browser.close());

async function survey(selectors: string[] = []) {
  const survey = new Survey(page, selectors);
  await survey.look({ area: { x: 0, y: 0, ...VIEWPORT }, zoom: 1 });
  return survey.finish();
}

async function list(body: string) {
  await page.setContent(html(body));
  return (await survey()).elements;
}

/** Playwright itself is the judge. */
async function expectSelectorsToResolve() {
  const { elements } = await survey();
  const selectors = elements.map(({ selector }) => selector);
  const counts = await Promise.all(selectors.map(async (each) => [each, (await findMatches(page, each)).length]));
  expect(counts).toEqual(selectors.map((each) => [each, 1]));
  expect((await survey(selectors)).targets).toMatchObject(elements.map(({ selector }) => ({ selector })));
  return selectors;
}

it('names by role and name, by words, or by the title of a row, before position', async () => {
  const row = (city: string) => `<tr><td>${city}</td><td><button>Edit</button></td></tr>`;
  const elements = await list(`
    <div><div><button>Save</button></div><div><button>Save "all"</button></div></div>
    <h2>Plans</h2><h2>Prices</h2><table>${row('Oslo')}${row('Rome')}</table>`);
  expect(elements.map(({ selector }) => selector)).toEqual([
    'role=button[name="Save"]',
    'role=button[name="Save \\"all\\""]',
    'role=heading[name="Plans"]',
    'role=heading[name="Prices"]',
    'td:text-is("Oslo")',
    'tr:has(td:text-is("Oslo")) >> role=button[name="Edit"]',
    'td:text-is("Rome")',
    'tr:has(td:text-is("Rome")) >> role=button[name="Edit"]',
  ]);
  await expectSelectorsToResolve();
});

it('uses no id or class that was made up', async () => {
  const names = [
    ...['apexchartsk3v9qa7mz', 'apexchartsqoeuhazib', 'SvgjsSvg1044', '_r_4_', '«r2»', 'radix-ab', 'mat-input-3'],
    ...['chart-x8k2f', 'mantine-aqoeuzibe', 'hero_title__kqeua', 'bXqLmZ', 'ember41', 'e7c1a9d0-55aa-4bbc'],
  ];
  const elements = await list(names.map((name) => `<p id="${name}" class="${name}">1</p>`).join(''));
  expect(elements.map(({ selector }) => selector)).toEqual(names.map((_, i) => `body > p:nth-of-type(${i + 1})`));
});

it('puts no secret into a selector or a label', async () => {
  const addresses = [
    '/logout?token=SECRET',
    '/back#access_token=SECRET',
    '/cart;jsessionid=SECRET',
    'https://ann:SECRET@localhost/',
    '/files/SECRET9f8e7d6c5b4a/report',
  ];
  const links = addresses.flatMap((href) => [
    `<a href="${href}">Open</a>`,
    `<a href="${href}" title="${href}">${href}</a>`,
    `<p>Go to ${href} now</p>`,
  ]);
  const elements = await list(`${links.join('<br>')}<a href="/invite/secret">Join</a>
    <div contenteditable>SECRET</div><textarea>SECRET</textarea><button>Key <input value="SECRET"></button>`);
  expect(elements).toHaveLength(links.length + 5);
  expect(JSON.stringify(elements)).not.toMatch(/secret/i);
  await expectSelectorsToResolve();
});

it('gives every element of any page a selector that matches it alone', async () => {
  const words = fc.constantFrom('Buy', 'buy', ' Buy\n now ', 'a "b" \\c', '7', '', 'x >>> y', 'B<!---->uy');
  const attribute = fc.constantFrom(
    ...['', '', 'id="a"', 'class="b"', 'class="c b"', 'href="/d"', 'aria-label="Buy"', 'title="Buy"', 'hidden'],
    ...['role="button"', 'role="none"', 'aria-hidden="true"', 'aria-labelledby="a"', 'class="icon"'],
  );
  const { nodes } = fc.letrec<{ nodes: string; node: string }>((tie) => ({
    nodes: fc
      .array(fc.oneof({ maxDepth: 3 }, words, tie('node'), tie('node')), { maxLength: 5 })
      .map((all) => all.join('')),
    node: fc
      .tuple(fc.constantFrom('div', 'span', 'a', 'button', 'h2', 'x-y'), attribute, tie('nodes'), words)
      .map(([tag, attribute, inner, word]) => {
        const shadow = `<template shadowrootmode="open"><span>${word}</span><div><slot></slot></div></template>`;
        return `<${tag} ${attribute}>${tag === 'x-y' ? shadow : ''}${word}${inner}</${tag}>`;
      }),
  }));
  const property = fc.property(nodes, async (body) => {
    await page.setContent(html(`<style>.icon::before { content: '\\f015' }</style>${body}`));
    await expectSelectorsToResolve();
  });
  await fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
});

it.each([
  ['tabler', 'index.html'],
  ['admin', 'tables.html'],
  ['landing', ''],
] as const)('names the elements of the template %s alike on each visit', async (name, path) => {
  const template = await serveTemplate(name);
  onTestFinished(template.close);
  await page.goto(template.url + path);
  const selectors = await expectSelectorsToResolve();
  expect(selectors.length).toBeGreaterThan(5);
  await page.reload();
  expect((await survey()).elements.map(({ selector }) => selector)).toEqual(selectors);
});
