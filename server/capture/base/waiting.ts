/** The work's result, or undefined if it takes longer. The limit is kept here, since a page's clock may be a fake. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const limit = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), ms)));
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}

/** For steps that do not matter once the page or the frame has gone. */
export const ignore = (): undefined => undefined;
