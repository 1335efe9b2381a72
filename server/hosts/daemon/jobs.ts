import type { Suggestions } from '../../../common/advice/suggestions';
import type { Hooks } from '../../../common/attention/analysis';
import type { PageRequest } from '../../../common/pages/types';
import type { AnalyzeParams, CompareParams, RenderParams } from '../../../common/protocol/daemon';
import type { CheckParams, CheckResponse, WireCapture } from '../../../common/protocol/daemon-pages';
import type { AuditParams } from '../../../common/protocol/daemon-audit';
import type { SourceParams } from '../../../common/protocol/daemon-source';
import type { SuggestParams } from '../../../common/protocol/daemon-suggest';
import { createWire } from '../../../common/protocol/wire';
import { analyze, warmIfAtHand } from '../../api/analyze';
import { analyzeAndRender, renderPicture } from '../../api/render';
import type { Services } from '../../api/services';

export const wire = createWire(Buffer);

/** What the worker does for each request. Results are in their JSON form, so that the daemon only passes them on. */
export const jobs = {
  async analyze({ source, options }: AnalyzeParams, services: Services, hooks: Hooks) {
    return wire.encodeAnalysis(await analyze(services, wire.decodeSource(source), options, hooks));
  },

  async compare({ before, after, regions, options }: CompareParams, services: Services, hooks: Hooks) {
    const { compare } = await import('../../api/compare');
    const images = { before: wire.decodeSource(before), after: wire.decodeSource(after), regions };
    return wire.encodeComparison(await compare(services, images, options, withoutFirstScreen(hooks)));
  },

  async render({ source, rendering, ...how }: RenderParams, services: Services, hooks: Hooks) {
    const image = wire.decodeSource(source);
    return wire.toBase64(
      rendering === 'picture'
        ? await renderPicture(image, how.options?.background)
        : await analyzeAndRender(services, image, { ...how, rendering }, withoutFirstScreen(hooks)),
    );
  },

  async capture(request: PageRequest, services: Services, { signal }: Hooks): Promise<WireCapture> {
    const { capturePage } = await import('../../api/page');
    const { png, targets: _, ...capture } = await capturePage(services, request, { signal });
    return { ...capture, base64: wire.toBase64(png) };
  },

  async signIn(request: PageRequest, _: Services, hooks: Hooks) {
    return (await import('../../api/page')).signIn(request, hooks);
  },

  async source(params: SourceParams, services: Services, hooks: Hooks) {
    return (await import('../../api/source')).findSource(services, params, hooks);
  },

  async suggest({ request, options }: SuggestParams, services: Services, hooks: Hooks): Promise<Suggestions<string>> {
    const { suggest } = await import('../../api/suggest/suggest');
    const result = await suggest(services, request, options, withoutFirstScreen(hooks));
    const encoded = <T extends { png: Uint8Array }>(version: T) => ({ ...version, png: wire.toBase64(version.png) });
    return { ...result, target: encoded(result.target), suggestions: result.suggestions.map(encoded) };
  },

  async audit({ options, ...request }: AuditParams, services: Services, hooks: Hooks) {
    return (await import('../../api/audit/audit')).audit(services, request, options, withoutFirstScreen(hooks));
  },

  async warm({ options }: Pick<AnalyzeParams, 'options'>, services: Services, { signal }: Hooks) {
    await warmIfAtHand(services, options, { signal });
    return null;
  },

  async tryGpu(_: object, { engine }: Services) {
    return (await import('../../api/gpu')).tryGpu(engine.settings.weights);
  },

  async release(_: object, services: Services) {
    await services.closeBrowsers();
    return null;
  },

  async check(params: CheckParams, services: Services, hooks: Hooks): Promise<CheckResponse> {
    const { check } = await import('../../api/checks/check');
    const { results, problems } = await check(services, params, withoutFirstScreen(hooks));
    return { results, problems };
  },
};

const withoutFirstScreen = ({ signal, onProgress }: Hooks): Hooks => ({ signal, onProgress });
