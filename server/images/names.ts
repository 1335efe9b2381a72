/** The names of the files in a folder that count as images. HEIC is one, so that a phone's photos are told why they fail. */
export const IMAGE_NAME = /\.(a?png|jpe?g|jpe|jfif|webp|gif|avif|bmp|ico|svg|tiff?|hei[cf])$/i;
