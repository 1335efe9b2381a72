import type { ImageFile } from '../../../../common/attention/analysis';
import { IMAGE_NAME } from '../../../../common/base/image-files';
import { readWithRecord } from '../../../api/read';
import { capturePage } from '../../../api/page';
import { PAGE, pageRequestOf, type Call, type CaptureInput } from './tool';
import { isWebAddress } from './workspace';

export const PAGE_OR_IMAGE = `${PAGE}, or the path of an image there`;

export const isImage = (subject: string) => !isWebAddress(subject) && IMAGE_NAME.test(subject);

/** An image file, or a fresh capture of a page with its notes. */
export async function imageOf(
  subject: string,
  input: CaptureInput,
  call: Call,
): Promise<{ image: ImageFile; notes: string[] }> {
  if (isImage(subject)) return { image: await readWithRecord(await call.workspace.file(subject)), notes: [] };
  const capture = await capturePage(call.services, await pageRequestOf(subject, input, call), {
    signal: call.hooks.signal,
  });
  return { image: { name: capture.url, bytes: capture.png, record: capture }, notes: capture.notes };
}
