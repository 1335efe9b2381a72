import './electron';
import sharp from 'sharp';

// Every image is read once, so libvips's cache of operations would only hold memory and, on Windows, file locks.
sharp.cache(false);

export { sharp };
