import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ErrorCodes, LSPErrorCodes } from 'vscode-languageserver';
import { RenderRequest, type AnalyzeUpdate } from '../../common/protocol/daemon';
import { sharp } from '../../server/images/sharp';
import { spawnDaemon, startDaemon } from '../support/daemon';
import { encodeSource } from '../support/daemon-client';
import { discPng } from '../support/pictures';
import { scratch } from '../support/scratch';

const CAS = { model: 'cas' } as const;
const disc = { name: 'disc.png', bytes: await discPng({ x: 240, y: 60 }) };
const near = (value: number) => expect.closeTo(value, -1.7);

describe('the daemon', () => {
  it.each(['stdio', 'node-ipc'] as const)('analyses a file and bytes over %s', async (transport) => {
    const daemon = await startDaemon({ transport });
    const name = 'мой #1 100%?.PNG';
    const fromFile = await daemon.analyze(join(scratch({ [name]: disc.bytes }), name), { model: 'scafi' });
    expect(fromFile).toMatchObject({ width: 320, height: 200, model: 'scafi' });
    expect(fromFile.hotspots[0]).toMatchObject({ x: near(240), y: near(60) });
    expect((await daemon.analyze(disc, { model: 'scafi' })).map).toEqual(fromFile.map);
    expect(await daemon.status()).toMatchObject({
      pid: daemon.child.pid,
      pending: 0,
      cachedResults: 1,
      backend: expect.stringContaining('ONNX Runtime'),
    });
    await expect.poll(() => daemon.log.join()).toContain('ONNX Runtime');
  });

  it('names a half-written file, and follows it to its final state', async () => {
    const daemon = await startDaemon();
    const path = join(scratch({ 'a.png': disc.bytes }), 'a.png');
    expect((await daemon.analyze(path, CAS)).hotspots[0].x).toEqual(near(240));
    const moved = await discPng({ x: 70 });
    writeFileSync(path, moved.subarray(0, moved.length / 2));
    await expect(daemon.analyze(path, CAS)).rejects.toMatchObject({
      code: LSPErrorCodes.RequestFailed,
      message: expect.stringContaining(`${path}: a truncated or damaged PNG`),
      data: { kind: 'input' },
    });
    writeFileSync(path, moved);
    expect((await daemon.analyze(path, CAS)).hotspots[0].x).toEqual(near(70));
  });

  it("sends a long page's first screenful ahead", async () => {
    const daemon = await startDaemon();
    const updates: AnalyzeUpdate[] = [];
    const page = { name: 'page.png', bytes: await discPng({ height: 800, y: 100 }) };
    const { screens } = await daemon.analyze(page, { ...CAS, screenHeight: 200 }, { onUpdate: (u) => updates.push(u) });
    expect(screens).toHaveLength(4);
    expect(updates).toContainEqual({ firstScreen: expect.objectContaining({ height: 800, screens }) });
  });

  it.each(['map', 'overlay', 'focus', 'picture'] as const)('renders the %s of a TIFF', async (rendering) => {
    const { connection } = await startDaemon();
    const source = encodeSource({ name: 'disc.tif', bytes: await sharp(disc.bytes).tiff().toBuffer() });
    const png = await connection.sendRequest(RenderRequest, { source, rendering, options: CAS });
    expect(await sharp(Buffer.from(png, 'base64')).metadata()).toMatchObject({
      format: 'png',
      width: 320,
      height: 200,
    });
  });

  it('gives its worker what TensorFlow needs', async () => {
    const daemon = await startDaemon({ settings: { runtime: 'tensorflow' } });
    expect((await daemon.analyze(disc, CAS)).hotspots[0].x).toEqual(near(240));
    expect((await daemon.status()).backend).toContain('TensorFlow');
  });

  it('refuses a damaged head by name', async () => {
    const daemon = await startDaemon();
    const head = join(scratch({ 'mine.safetensors': 'not a head' }), 'mine.safetensors');
    await expect(daemon.analyze(disc, { head })).rejects.toThrow(`${head}: not a safetensors file`);
  });
});

describe('malformed messages get errors, not crashes', () => {
  it('before and in initialize', async () => {
    const { connection, analyze } = spawnDaemon();
    await expect(analyze(disc)).rejects.toMatchObject({ code: ErrorCodes.ServerNotInitialized });
    const params = { processId: null, capabilities: {}, initializationOptions: { device: 'abacus' } };
    await expect(connection.sendRequest('initialize', params)).rejects.toThrow(/initializationOptions: device/);
  });

  it('in any parameters', async () => {
    const daemon = await startDaemon();
    const { workerPid } = await daemon.status();
    const send = (method: string, params: unknown) => daemon.connection.sendRequest(`saliency/${method}`, params);
    await expect(send('guess', {})).rejects.toMatchObject({ code: ErrorCodes.MethodNotFound });
    await expect(send('analyze', { source: { path: 'a.png' }, options: { blur: -1 } })).rejects.toMatchObject({
      code: ErrorCodes.InvalidParams,
      message: expect.stringContaining('options.blur'),
    });

    const junk = fc.jsonValue({ maxDepth: 1 });
    const source = fc.oneof(junk, fc.record({ path: junk }), fc.record({ name: fc.string(), base64: fc.string() }));
    const options = fc.oneof(junk, fc.dictionary(fc.constantFrom('model', 'blur', 'head', 'background'), junk));
    const fields = { source, options, rendering: junk, opacity: junk, progressToken: junk, viewport: junk };
    const params = fc.oneof(junk, fc.record(fields, { requiredKeys: ['source'] }));
    const methods = fc.constantFrom('analyze', 'render', 'capture', 'check');
    const property = fc.property(methods, params, async (method, value) => {
      await expect(send(method, value)).rejects.toMatchObject({ data: { kind: 'input' } });
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });

    daemon.child.stdin!.write('Content-Length: 5\r\n\r\n{oops');
    expect(await daemon.status()).toMatchObject({ workerPid, pending: 0 });
  });
});
