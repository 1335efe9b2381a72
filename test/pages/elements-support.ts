import type { PageElement } from '../../common/pages/elements';

export const area = ({ parts }: Pick<PageElement, 'parts'>) =>
  parts.reduce((sum, { width, height }) => sum + width * height, 0);

export const PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='200' height='100'/>";
